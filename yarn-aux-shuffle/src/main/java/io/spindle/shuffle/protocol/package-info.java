/**
 * What both ends of a connection agree on, and the Netty plumbing they share with the engine's RPC.
 *
 * <p>Every connection opens with {@link io.spindle.shuffle.protocol.ClientHandshake} and {@link
 * io.spindle.shuffle.protocol.ServerHandshake}; {@link io.spindle.shuffle.protocol.BlockProtocol}
 * is what follows for block fetches. {@link io.spindle.shuffle.protocol.ServiceContract} is what
 * passes through YARN. Handlers run on their channel's event loop. Nothing here imports Hadoop.
 */
@NullMarked
package io.spindle.shuffle.protocol;

import org.jspecify.annotations.NullMarked;
