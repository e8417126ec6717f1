package dev.etl2hop.runtime.system;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipExtraField;
import org.apache.commons.compress.archivers.zip.ZipShort;

/** Reads a zip's entry that has the standard encryption or WinZip's AES. Hop has no Zip4j. */
public final class EncryptedEntry {
  private static final int AES_METHOD = 99;
  private static final int AES_FIELD = 0x9901;

  private EncryptedEntry() {}

  /** An AES entry is checked by its signature, and may state no checksum. */
  public static boolean hasChecksum(ZipArchiveEntry entry) {
    return entry.getMethod() != AES_METHOD;
  }

  public static InputStream open(ZipArchiveEntry entry, InputStream raw, String password)
      throws IOException {
    int method = entry.getMethod();
    Decrypting plain;
    if (method == AES_METHOD) {
      ZipExtraField field = entry.getExtraField(new ZipShort(AES_FIELD));
      byte[] facts = field == null ? new byte[0] : field.getCentralDirectoryData();
      if (facts.length < 7) {
        throw new IOException(entry.getName() + " does not say how it is encrypted");
      }
      method = facts[5];
      try {
        plain = new Aes(raw, entry.getCompressedSize(), 8 + 8 * facts[4], password);
      } catch (GeneralSecurityException cause) {
        throw new IOException(cause);
      }
    } else {
      plain = new Standard(raw, entry, password);
    }
    if (method != ZipArchiveEntry.STORED && method != ZipArchiveEntry.DEFLATED) {
      throw new IOException(entry.getName() + " has an unknown compression");
    }
    return method == ZipArchiveEntry.STORED
        ? (InputStream) plain
        : (InputStream) new InflaterInputStream(plain, new Inflater(true), 8192);
  }

  abstract static class Decrypting extends InputStream {
    InputStream raw;

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
  }

  static final class Standard extends Decrypting {
    private final int[] table = new int[256];
    private int first = 0x12345678;
    private int second = 0x23456789;
    private int third = 0x34567890;

    Standard(InputStream source, ZipArchiveEntry entry, String password) throws IOException {
      raw = source;
      for (int index = 0; index < table.length; index++) {
        int value = index;
        for (int bit = 0; bit < 8; bit++) {
          value = (value >>> 1) ^ ((value & 1) == 0 ? 0 : 0xEDB88320);
        }
        table[index] = value;
      }
      for (byte each : password.getBytes(StandardCharsets.UTF_8)) {
        mix(each);
      }
      byte[] header = readNBytes(12);
      // With a data descriptor the header ends in the time, so only the checksum tells.
      if (header.length < 12
          || (!entry.getGeneralPurposeBit().usesDataDescriptor()
              && header[11] != (byte) (entry.getCrc() >>> 24))) {
        throw new IOException("Wrong password");
      }
    }

    @Override
    public int read(byte[] buffer, int start, int length) throws IOException {
      int count = raw.read(buffer, start, length);
      for (int index = start; index < start + count; index++) {
        int seed = third | 2;
        buffer[index] = (byte) (buffer[index] ^ ((seed * (seed ^ 1)) >>> 8));
        mix(buffer[index]);
      }
      return count;
    }

    private void mix(int plain) {
      first = (first >>> 8) ^ table[(first ^ plain) & 0xFF];
      second = (second + (first & 0xFF)) * 134775813 + 1;
      third = (third >>> 8) ^ table[(third ^ (second >>> 24)) & 0xFF];
    }
  }

  static final class Aes extends Decrypting {
    private static final int SIGNATURE = 10;

    private final Cipher cipher;
    private final Mac signature;
    private final byte[] counter = new byte[16];
    private byte[] mask = new byte[0];
    private int used;
    private long remaining;

    /** The format fixes the algorithms. Its counter is little-endian, unlike Java's CTR mode. */
    @SuppressWarnings("InsecureCryptoUsage")
    Aes(InputStream source, long size, int keyLength, String password)
        throws IOException, GeneralSecurityException {
      raw = source;
      byte[] salt = raw.readNBytes(keyLength / 2);
      byte[] keys =
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1")
              .generateSecret(
                  new PBEKeySpec(password.toCharArray(), salt, 1000, 8 * (2 * keyLength + 2)))
              .getEncoded();
      if (!Arrays.equals(raw.readNBytes(2), Arrays.copyOfRange(keys, 2 * keyLength, keys.length))) {
        throw new IOException("Wrong password");
      }
      cipher = Cipher.getInstance("AES/ECB/NoPadding");
      cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(keys, 0, keyLength, "AES"));
      signature = Mac.getInstance("HmacSHA1");
      signature.init(new SecretKeySpec(keys, keyLength, keyLength, "HmacSHA1"));
      remaining = size - salt.length - 2 - SIGNATURE;
    }

    @Override
    public int read(byte[] buffer, int start, int length) throws IOException {
      if (remaining <= 0L) {
        return -1;
      }
      int count = raw.read(buffer, start, (int) Math.min((long) length, remaining));
      if (count < 0) {
        throw new IOException("An encrypted entry is cut off");
      }
      signature.update(buffer, start, count);
      for (int index = start; index < start + count; index++) {
        buffer[index] = (byte) (buffer[index] ^ nextMask());
      }
      remaining -= count;
      if (remaining == 0L
          && !MessageDigest.isEqual(
              raw.readNBytes(SIGNATURE), Arrays.copyOf(signature.doFinal(), SIGNATURE))) {
        throw new IOException("Wrong password, or a damaged entry");
      }
      return count;
    }

    private byte nextMask() {
      if (used == mask.length) {
        int place = 0;
        do {
          counter[place] = (byte) (counter[place] + 1);
        } while (counter[place++] == 0);
        mask = cipher.update(counter);
        used = 0;
      }
      return mask[used++];
    }
  }
}
