package io.spindle.sql.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.conf.Redaction;
import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.hadoop.HadoopAccess;
import io.spindle.secret.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Encrypts the secrets among options and properties with a key that is its creator's alone, and is
 * kept outside the warehouse. A value names its key, so two applications may each make a first one.
 */
public record StoredSecrets(Settings settings, HadoopAccess hadoop) {
  static final Setting<Optional<String>> KEYS =
      Setting.text("spindle.sql.catalog.keys")
          .doc(
              "The folder of the keys that encrypt passwords in the catalog. Unless set, .spindle/catalog-keys in the home directory on Hadoop's default file system.")
          .optional();

  /** The key's name, the nonce and the ciphertext. */
  private static final Pattern ENCRYPTED =
      Pattern.compile("aes-gcm:([0-9a-f-]{36}):([\\w-]+):([\\w-]+)");

  private static final String SUFFIX = ".key";

  /** The table is another user's, or its key is lost. */
  public static final class MissingKeyException extends SpindleException {
    MissingKeyException(String message, Exception cause) {
      super(ErrorCode.INVALID_SETTING, message, cause);
    }
  }

  public static boolean isEncrypted(String value) {
    return ENCRYPTED.matcher(value).matches();
  }

  public Map<String, String> encrypt(Map<String, String> options) {
    Redaction redaction = new Redaction(settings);
    Map<String, String> stored = new LinkedHashMap<>(options);
    stored.replaceAll(
        (name, value) ->
            redaction.isSecret(name, value) && !isEncrypted(value) ? encrypt(name, value) : value);
    return stored;
  }

  /** Other values stay as they are, and so do passwords that an earlier release stored. */
  public Map<String, String> decrypt(Map<String, String> stored) {
    Map<String, String> options = new LinkedHashMap<>(stored);
    options.replaceAll(
        (name, value) -> {
          Matcher parts = value == null ? null : ENCRYPTED.matcher(value);
          return parts != null && parts.matches() ? decrypt(name, parts) : value;
        });
    return options;
  }

  /** For properties, which a user who lacks the key may still list. */
  public Map<String, String> decryptOrHide(Map<String, String> stored) {
    try {
      return decrypt(stored);
    } catch (MissingKeyException notTheCreator) {
      Map<String, String> shown = new LinkedHashMap<>(stored);
      shown.replaceAll((name, value) -> isEncrypted(value) ? Secrets.HIDDEN : value);
      return shown;
    }
  }

  private String encrypt(String name, String value) {
    try {
      String key = ownKey();
      byte[] nonce = random(12);
      Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
      return String.join(
          ":",
          "aes-gcm",
          key,
          base64.encodeToString(nonce),
          base64.encodeToString(
              cipher(Cipher.ENCRYPT_MODE, key, nonce).doFinal(value.getBytes(UTF_8))));
    } catch (IOException | GeneralSecurityException e) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "The value of %s is stored encrypted, and no key can be kept for it (%s). Set %s to a folder of your own, or use a temporary view."
              .formatted(name, e.getMessage(), KEYS.key()),
          e);
    }
  }

  private String decrypt(String name, Matcher parts) {
    try {
      Base64.Decoder base64 = Base64.getUrlDecoder();
      return new String(
          cipher(Cipher.DECRYPT_MODE, parts.group(1), base64.decode(parts.group(2)))
              .doFinal(base64.decode(parts.group(3))),
          UTF_8);
    } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
      throw new MissingKeyException(
          "The table's option %s is encrypted, and its creator's key %s%s cannot be used (%s). Set %s to a folder that has this key, or create the table again."
              .formatted(name, parts.group(1), SUFFIX, e.getMessage(), KEYS.key()),
          e);
    }
  }

  private Cipher cipher(int mode, String key, byte[] nonce)
      throws IOException, GeneralSecurityException {
    Path file = new Path(folder(), key + SUFFIX);
    try (InputStream in = file.getFileSystem(hadoop.configuration()).open(file)) {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(
          mode, new SecretKeySpec(in.readAllBytes(), "AES"), new GCMParameterSpec(128, nonce));
      return cipher;
    }
  }

  /** The name of the user's own key, which is made at first use. */
  private String ownKey() throws IOException {
    Path folder = folder();
    FileSystem fs = folder.getFileSystem(hadoop.configuration());
    if (!fs.exists(folder)) {
      fs.mkdirs(folder.getParent());
      FileSystem.mkdirs(fs, folder, new FsPermission((short) 0700));
    }
    FileStatus[] keys =
        fs.listStatus(folder, path -> path.getName().matches("[0-9a-f-]{36}\\.key"));
    if (keys.length > 0) {
      // The oldest: a later one may be a copy of somebody else's.
      return Collections.min(
              List.of(keys), Comparator.comparingLong(FileStatus::getModificationTime))
          .getPath()
          .getName()
          .replace(SUFFIX, "");
    }
    String name = UUID.randomUUID().toString();
    Path draft = new Path(folder, name + ".new");
    try (OutputStream out = FileSystem.create(fs, draft, new FsPermission((short) 0600))) {
      out.write(random(32));
    }
    if (!fs.rename(draft, new Path(folder, name + SUFFIX))) {
      throw new IOException("cannot rename " + draft);
    }
    return name;
  }

  private Path folder() throws IOException {
    Optional<String> chosen = settings.get(KEYS);
    return chosen.isPresent()
        ? new Path(chosen.get())
        : new Path(
            FileSystem.get(hadoop.configuration()).getHomeDirectory(), ".spindle/catalog-keys");
  }

  private static byte[] random(int count) {
    byte[] bytes = new byte[count];
    new SecureRandom().nextBytes(bytes);
    return bytes;
  }
}
