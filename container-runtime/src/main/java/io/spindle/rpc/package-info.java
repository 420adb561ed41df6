/**
 * Authenticated, ordered, one-way messages between the processes of an application.
 *
 * <p>Start at {@link io.spindle.rpc.RpcServer} and {@link io.spindle.rpc.RpcClient}. Messages are
 * records under a sealed interface; {@link io.spindle.rpc.MessageCodec} says what they may hold.
 * They are encoded on the sender's thread, and decoded and delivered on the one I/O thread of each
 * server or client. The only Spindle package imported is {@code io.spindle.shuffle.protocol}.
 */
@NullMarked
package io.spindle.rpc;

import org.jspecify.annotations.NullMarked;
