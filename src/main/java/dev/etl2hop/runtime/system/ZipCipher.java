package dev.etl2hop.runtime.system;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.zip.CRC32;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The cipher of one zip entry: the traditional one, or WinZip's AES. Hop has no library for them.
 */
public final class ZipCipher {
  /** The method that an AES entry states, and the id of the extra field with its real one. */
  public static final int AES_METHOD = 99;

  public static final int AES_FIELD = 0x9901;

  private final int keyLength;
  private final String password;
  private final int[] keys = {0x12345678, 0x23456789, 0x34567890};
  private final CRC32 crc = new CRC32();
  private Cipher aes;
  private Mac mac;
  private byte[] block;
  private long position;

  /**
   * The strength is 1, 2 or 3 for AES with 128, 192 or 256 bits, and 0 for the traditional cipher.
   */
  public ZipCipher(String password, int strength) {
    this.password = password;
    keyLength = strength == 0 ? 0 : 8 + 8 * strength;
  }

  public int headerLength() {
    return keyLength == 0 ? 12 : keyLength / 2 + 2;
  }

  public int trailerLength() {
    return keyLength == 0 ? 0 : 10;
  }

  /** Starts to encrypt, and gives the bytes that precede the content. */
  public byte[] header(long checksum) throws GeneralSecurityException {
    byte[] header = new byte[headerLength()];
    new java.security.SecureRandom().nextBytes(header);
    if (keyLength > 0) {
      System.arraycopy(startAes(header), 0, header, keyLength / 2, 2);
    } else {
      header[11] = (byte) (checksum >> 24);
      startTraditional();
      apply(header, header.length, true);
    }
    return header;
  }

  /** Starts to decrypt. The traditional header ends in a byte of the checksum or of the time. */
  public boolean opens(byte[] header, long checksum, boolean endsInTime)
      throws GeneralSecurityException {
    if (keyLength > 0) {
      return Arrays.equals(
          startAes(header), Arrays.copyOfRange(header, keyLength / 2, header.length));
    }
    startTraditional();
    apply(header, header.length, false);
    return endsInTime || header[11] == (byte) (checksum >> 24);
  }

  /** Works in place. */
  public void apply(byte[] bytes, int length, boolean encrypts) throws GeneralSecurityException {
    if (mac != null && !encrypts) {
      mac.update(bytes, 0, length);
    }
    for (int index = 0; index < length; index++) {
      byte given = bytes[index];
      bytes[index] = (byte) (given ^ nextKey());
      if (keyLength == 0) {
        stir(encrypts ? given : bytes[index]);
      }
    }
    if (mac != null && encrypts) {
      mac.update(bytes, 0, length);
    }
  }

  /** The bytes that follow the content, and prove it whole. */
  public byte[] trailer() {
    return mac == null ? new byte[0] : Arrays.copyOf(mac.doFinal(), trailerLength());
  }

  /** Gives the two bytes that tell a wrong password. */
  private byte[] startAes(byte[] header) throws GeneralSecurityException {
    PBEKeySpec source =
        new PBEKeySpec(
            password.toCharArray(),
            Arrays.copyOf(header, keyLength / 2),
            1000,
            16 * keyLength + 16);
    byte[] derived =
        SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1").generateSecret(source).getEncoded();
    aes = singleBlocks();
    aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(derived, 0, keyLength, "AES"));
    mac = Mac.getInstance("HmacSHA1");
    mac.init(new SecretKeySpec(derived, keyLength, keyLength, "HmacSHA1"));
    return Arrays.copyOfRange(derived, 2 * keyLength, derived.length);
  }

  /** The format counts its blocks in little-endian order, which the JDK's CTR mode does not. */
  @SuppressWarnings("InsecureCryptoUsage")
  private static Cipher singleBlocks() throws GeneralSecurityException {
    return Cipher.getInstance("AES/ECB/NoPadding");
  }

  private void startTraditional() {
    for (byte each : password.getBytes(StandardCharsets.UTF_8)) {
      stir(each);
    }
  }

  private int nextKey() throws GeneralSecurityException {
    if (keyLength == 0) {
      int low = keys[2] | 2;
      return (low * (low ^ 1)) >>> 8;
    } else if (position % 16 == 0) {
      block =
          aes.doFinal(
              java.nio.ByteBuffer.allocate(16)
                  .putLong(Long.reverseBytes(position / 16 + 1))
                  .array());
    }
    return block[(int) (position++ % 16)];
  }

  private void stir(byte plain) {
    keys[0] = step(keys[0], plain);
    keys[1] = (keys[1] + (keys[0] & 0xFF)) * 134775813 + 1;
    keys[2] = step(keys[2], keys[1] >>> 24);
  }

  /** One step of CRC-32 from any state, with the table entry that the JDK's class reveals. */
  private int step(int state, int next) {
    crc.reset();
    crc.update(~(state ^ next));
    return (~(int) crc.getValue() ^ 0x00FFFFFF) ^ (state >>> 8);
  }
}
