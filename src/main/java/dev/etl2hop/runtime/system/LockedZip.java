package dev.etl2hop.runtime.system;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Collections;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.archivers.zip.UnrecognizedExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipExtraField;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipShort;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** Reads and writes the entries of a zip that has a password. */
public final class LockedZip {
  private static final int BUFFER = 65536;

  private LockedZip() {}

  /** The content of an encrypted entry. Damage to an AES one shows at its end. */
  public static InputStream open(ZipFile zip, ZipArchiveEntry entry, String password)
      throws IOException {
    ZipExtraField field = entry.getExtraField(new ZipShort(ZipCipher.AES_FIELD));
    byte[] aes = field == null ? null : field.getLocalFileDataData();
    if (aes != null && (aes.length < 7 || aes[4] < 1 || aes[4] > 3)) {
      throw new IOException(entry.getName() + " does not say how it is encrypted");
    }
    int method = aes == null ? entry.getMethod() : (int) aes[5];
    if (method != ZipArchiveEntry.STORED && method != ZipArchiveEntry.DEFLATED) {
      throw new IOException(entry.getName() + " is compressed by a method other than Deflate");
    }
    int strength = aes == null ? 0 : (int) aes[4];

    InputStream bytes = new Decrypted(zip, entry, new ZipCipher(password, strength));
    return method == ZipArchiveEntry.STORED
        ? bytes
        : (InputStream) new InflaterInputStream(bytes, new Inflater(true), BUFFER);
  }

  /** The library takes no encrypted entry, so this one passes for plain until {@link #mark}. */
  public static void add(
      ZipArchiveOutputStream zip, File file, String name, int level, String password, int strength)
      throws IOException, GeneralSecurityException {
    ZipArchiveEntry entry = new ZipArchiveEntry(file, name);
    entry.setMethod(ZipArchiveEntry.DEFLATED);
    entry.setCrc(strength == 0 ? FileUtils.checksumCRC32(file) : 0L);
    if (strength > 0) {
      UnrecognizedExtraField field = new UnrecognizedExtraField();
      field.setHeaderId(new ZipShort(ZipCipher.AES_FIELD));
      field.setLocalFileDataData(new byte[] {2, 0, (byte) 'A', (byte) 'E', (byte) strength, 8, 0});
      entry.addExtraField(field);
    }
    File locked = File.createTempFile("entry", null);
    InputStream bytes = new FileInputStream(locked);
    try {
      encrypt(file, locked, level, new ZipCipher(password, strength), entry.getCrc());
      entry.setCompressedSize(locked.length());
      zip.addRawArchiveEntry(entry, bytes);
    } finally {
      bytes.close();
      locked.delete();
    }
  }

  /** Says in each entry's two headers that it is encrypted. */
  @SuppressWarnings("deprecation")
  public static void mark(File archive, boolean aes) throws IOException {
    ZipFile zip = new ZipFile(archive);
    Object[] entries = Collections.list(zip.getEntries()).toArray();
    zip.close();
    ZipArchiveEntry last = (ZipArchiveEntry) entries[entries.length - 1];
    long central = last.getDataOffset() + last.getCompressedSize();
    RandomAccessFile file = new RandomAccessFile(archive, "rw");
    try {
      for (Object entry : entries) {
        markAt(file, ((ZipArchiveEntry) entry).getLocalHeaderOffset() + 6, aes);
        markAt(file, central + 8, aes);
        file.seek(central + 28);
        central += 46;
        for (int length = 0; length < 3; length++) {
          central += file.read() + 256 * file.read();
        }
      }
    } finally {
      file.close();
    }
  }

  private static void markAt(RandomAccessFile file, long flags, boolean aes) throws IOException {
    file.seek(flags);
    int bits = file.read();
    file.seek(flags);
    file.write(bits | 1);
    if (aes) {
      file.seek(flags + 2);
      file.write(ZipCipher.AES_METHOD);
    }
  }

  private static void encrypt(File file, File locked, int level, ZipCipher cipher, long checksum)
      throws IOException, GeneralSecurityException {
    Deflater deflater = new Deflater(level, true);
    InputStream packed = new DeflaterInputStream(new FileInputStream(file), deflater, BUFFER);
    OutputStream target = new FileOutputStream(locked);
    try {
      target.write(cipher.header(checksum));
      byte[] buffer = new byte[BUFFER];
      for (int count = packed.read(buffer); count >= 0; count = packed.read(buffer)) {
        cipher.apply(buffer, count, true);
        target.write(buffer, 0, count);
      }
      target.write(cipher.trailer());
    } finally {
      deflater.end();
      packed.close();
      target.close();
    }
  }

  static final class Decrypted extends InputStream {
    private final InputStream raw;
    private final ZipCipher cipher;
    private final String name;
    private long left;

    Decrypted(ZipFile zip, ZipArchiveEntry entry, ZipCipher cipher) throws IOException {
      this.cipher = cipher;
      raw = zip.getRawInputStream(entry);
      name = entry.getName();
      left = entry.getCompressedSize() - cipher.headerLength() - cipher.trailerLength();
      try {
        if (!cipher.opens(
            IOUtils.readFully(raw, cipher.headerLength()),
            entry.getCrc(),
            entry.getGeneralPurposeBit().usesDataDescriptor())) {
          throw new IOException("Wrong password for " + name);
        }
      } catch (GeneralSecurityException failure) {
        throw new IOException(failure);
      }
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      if (left <= 0) {
        return -1;
      }
      byte[] piece = IOUtils.readFully(raw, (int) Math.min(left, (long) length));
      try {
        cipher.apply(piece, piece.length, false);
      } catch (GeneralSecurityException failure) {
        throw new IOException(failure);
      }
      left -= piece.length;
      if (left == 0 && !Arrays.equals(cipher.trailer(), raw.readAllBytes())) {
        throw new IOException(name + " is damaged");
      }
      System.arraycopy(piece, 0, target, offset, piece.length);
      return piece.length;
    }
  }
}
