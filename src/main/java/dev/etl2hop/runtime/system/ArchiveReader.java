package dev.etl2hop.runtime.system;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Unpacks a zip, tar or gzip file as tFileUnarchive does, which goes by the extension. */
public final class ArchiveReader {
  public boolean keepPaths;
  public boolean ownFolder;
  public boolean checkFirst;
  public boolean printNames;
  public String encoding = "UTF-8";

  /** For a zip's encrypted entries; null for none. */
  public String password;

  private final TransformClassBase transform;
  private final List<File> unpacked = new ArrayList<File>();
  private File folder;

  public ArchiveReader(TransformClassBase transform) {
    this.transform = transform;
  }

  /** The files and folders so far, in the archive's order. */
  public File[] unpacked() {
    return (File[]) unpacked.toArray(new File[0]);
  }

  public void unpack(String path, String destination) throws IOException {
    File archive = BaseFolder.file(transform, path);
    String name = archive.getName();
    String kind = name.toLowerCase(Locale.ROOT);
    String stem = name.replaceFirst("(?i)\\.(tar\\.gz|[^.]*)$", "");
    folder = BaseFolder.file(transform, ownFolder ? destination + "/" + stem : destination);
    if (ownFolder) {
      folder.mkdir();
    }
    // A wrong password may show only at an entry's end, and must not spoil a file that is there.
    if (checkFirst || password != null) {
      try {
        read(archive, kind, false);
      } catch (IOException damage) {
        String fault = password == null ? " is corrupted" : " is corrupted or has another password";
        throw new IOException("The file " + path + fault + ", process terminated...", damage);
      }
    }
    read(archive, kind, true);
  }

  private void read(File archive, String kind, boolean write) throws IOException {
    if (!kind.matches("(?s).*\\.(tar|tgz|gz)")) {
      readZip(archive, write);
      return;
    }
    InputStream bytes = new BufferedInputStream(new FileInputStream(archive));
    try {
      if (!kind.endsWith(".tar")) {
        bytes = new GZIPInputStream(bytes);
      }
      if (kind.matches("(?s).*\\.(tar|tgz|tar\\.gz)")) {
        TarArchiveInputStream tar = new TarArchiveInputStream(bytes, encoding);
        for (Object next = tar.getNextEntry(); next != null; next = tar.getNextEntry()) {
          TarArchiveEntry entry = (TarArchiveEntry) next;
          take(entry.getName(), entry.isDirectory(), entry.getModTime().getTime(), tar, write);
        }
      } else {
        String name = archive.getName().substring(0, kind.length() - ".gz".length());
        take(name, false, System.currentTimeMillis(), bytes, write);
      }
    } finally {
      bytes.close();
    }
  }

  @SuppressWarnings("deprecation")
  private void readZip(File archive, boolean write) throws IOException {
    ZipFile zip = new ZipFile(archive, encoding);
    try {
      for (Object next : Collections.list(zip.getEntries())) {
        ZipArchiveEntry entry = (ZipArchiveEntry) next;
        if (printNames && write) {
          System.out.println("Source file  : " + entry.getName());
        }
        boolean encrypted = password != null && entry.getGeneralPurposeBit().usesEncryption();
        InputStream content =
            encrypted ? LockedZip.open(zip, entry, password) : zip.getInputStream(entry);
        CheckedInputStream bytes = new CheckedInputStream(content, new CRC32());
        take(entry.getName(), entry.isDirectory(), entry.getTime(), bytes, write);
        bytes.close();
        if ((encrypted ? entry.getMethod() != ZipCipher.AES_METHOD : !write)
            && bytes.getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("Wrong checksum of " + entry.getName());
        }
      }
    } finally {
      zip.close();
    }
  }

  private void take(String name, boolean isFolder, long time, InputStream bytes, boolean write)
      throws IOException {
    if (!write) {
      IOUtils.consume(bytes);
      return;
    }
    File file = new File(folder, keepPaths ? name : name.replaceFirst("(?s).*[/\\\\]", ""));
    if (!file.getCanonicalFile().toPath().startsWith(folder.getCanonicalFile().toPath())) {
      throw new IOException("The entry " + name + " would leave the folder " + folder);
    } else if (isFolder) {
      file.mkdirs();
    } else {
      FileUtils.copyToFile(bytes, file);
    }
    file.setLastModified(Math.max(0L, time));
    unpacked.add(file);
  }
}
