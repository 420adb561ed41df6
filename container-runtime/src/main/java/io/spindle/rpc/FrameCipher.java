package io.spindle.rpc;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import io.spindle.shuffle.protocol.SessionKeys;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Encrypts and authenticates a connection's frames with AES-GCM. Each direction has its own key and
 * counts its frames for a nonce, so a frame that is altered, repeated or moved ends the connection.
 * Unlike TLS, it needs no key pair and no further round trip, which every new JVM would wait for.
 */
final class FrameCipher extends MessageToMessageCodec<ByteBuf, ByteBuf> {
  private static final int TAG_BYTES = 16;

  private final Direction sending;
  private final Direction receiving;

  FrameCipher(SessionKeys keys) {
    super(ByteBuf.class, ByteBuf.class);
    sending = new Direction(Cipher.ENCRYPT_MODE, keys.sending());
    receiving = new Direction(Cipher.DECRYPT_MODE, keys.receiving());
  }

  /** What is written may hold several frames. */
  @Override
  protected void encode(ChannelHandlerContext context, ByteBuf frames, List<Object> out)
      throws GeneralSecurityException {
    ByteBuf all =
        context
            .alloc()
            .directBuffer(frames.readableBytes() + TAG_BYTES * (1 + frames.readableBytes() / 1024));
    out.add(all);
    while (frames.isReadable()) {
      byte[] sealed = sending.apply(frames.readSlice(frames.readInt()));
      all.writeInt(sealed.length).writeBytes(sealed);
    }
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf frame, List<Object> out)
      throws GeneralSecurityException {
    out.add(Unpooled.wrappedBuffer(receiving.apply(frame)));
  }

  private static final class Direction {
    private final int mode;
    private final SecretKeySpec key;
    private final Cipher cipher;
    private long frames;

    Direction(int mode, byte[] key) {
      this.mode = mode;
      this.key = new SecretKeySpec(key, "AES");
      try {
        cipher = Cipher.getInstance("AES/GCM/NoPadding");
      } catch (GeneralSecurityException e) {
        throw new IllegalStateException("This JVM has no AES-GCM", e);
      }
    }

    byte[] apply(ByteBuf frame) throws GeneralSecurityException {
      byte[] nonce = ByteBuffer.allocate(12).putLong(frames++).array();
      cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
      return cipher.doFinal(ByteBufUtil.getBytes(frame));
    }
  }
}
