/**
 * {@code spindle status}, {@code kill} and {@code logs}: commands on an application that YARN
 * knows.
 */
@NullMarked
package io.spindle.client.manage;

import org.jspecify.annotations.NullMarked;
