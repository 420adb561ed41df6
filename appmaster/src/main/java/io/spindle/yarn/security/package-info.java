/**
 * Who an application acts as on a cluster with Kerberos. {@link Login} settles that for a process.
 * {@link FileSystemTokens} fetches what containers act with, and a driver's {@link TokenSupply}
 * replaces those before they expire, on a thread of its own.
 */
@NullMarked
package io.spindle.yarn.security;

import org.jspecify.annotations.NullMarked;
