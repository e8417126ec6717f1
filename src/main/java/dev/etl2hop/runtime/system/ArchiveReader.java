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
    if (checkFirst) {
      try {
        read(archive, kind, false);
      } catch (IOException damage) {
        throw new IOException("The file " + path + " is corrupted, process terminated...", damage);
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
        CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        take(entry.getName(), entry.isDirectory(), entry.getTime(), bytes, write);
        bytes.close();
        if (!write && bytes.getChecksum().getValue() != entry.getCrc()) {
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
