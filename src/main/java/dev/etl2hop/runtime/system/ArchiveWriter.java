package dev.etl2hop.runtime.system;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Packs files as tFileArchive does: no entries for folders, and no archive without files. */
public final class ArchiveWriter {
  /** Empty for none. It holds for a zip, with a strength as {@link ZipCipher} takes it. */
  public String password = "";

  public int strength;

  private final TransformClassBase transform;
  private final File target;
  private final List<String> names = new ArrayList<String>();
  private File folder;

  public ArchiveWriter(
      TransformClassBase transform, String path, boolean overwrite, boolean makeFolder)
      throws IOException {
    this.transform = transform;
    target = BaseFolder.file(transform, path);
    if (target.exists() && !overwrite) {
      throw new IOException("File already exist!");
    }
    target.delete();
    if (makeFolder) {
      target.getParentFile().mkdirs();
    }
  }

  /** Chooses the files of a folder whose names match any of the masks. */
  public void choose(String path, boolean subfolders, String[] masks) {
    folder = BaseFolder.file(transform, path);
    if (!path.isEmpty()) {
      collect("", subfolders, masks);
    }
  }

  private void collect(String prefix, boolean subfolders, String[] masks) {
    String[] children = new File(folder, prefix).list();
    if (children == null) {
      return;
    }
    Arrays.sort(children);
    for (String child : children) {
      if (new File(folder, prefix + child).isFile()) {
        boolean wanted = false;
        for (String mask : masks) {
          wanted = wanted || child.matches(LocalFiles.pattern(mask));
        }
        if (wanted) {
          names.add(prefix + child);
        }
      } else if (subfolders) {
        collect(prefix + child + "/", true, masks);
      }
    }
  }

  public void zip(int level, String encoding, String zip64) throws Exception {
    if (names.isEmpty()) {
      return;
    }
    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(target);
    try {
      zip.setLevel(level);
      zip.setEncoding(encoding);
      zip.setUseZip64(Zip64Mode.valueOf(zip64));
      for (Object name : names) {
        File file = new File(folder, (String) name);
        if (password.isEmpty()) {
          zip.putArchiveEntry(new ZipArchiveEntry(file, (String) name));
          Files.copy(file.toPath(), zip);
          zip.closeArchiveEntry();
        } else {
          LockedZip.add(zip, file, (String) name, level, password, strength);
        }
      }
    } finally {
      zip.close();
    }
    if (!password.isEmpty()) {
      LockedZip.mark(target, strength > 0);
    }
  }

  public void tarGzip() throws IOException {
    if (names.isEmpty()) {
      return;
    }
    TarArchiveOutputStream tar = new TarArchiveOutputStream(compressing(), "UTF-8");
    try {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
      tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_STAR);
      for (Object name : names) {
        File file = new File(folder, (String) name);
        tar.putArchiveEntry(new TarArchiveEntry(file, (String) name));
        Files.copy(file.toPath(), tar);
        tar.closeArchiveEntry();
      }
    } finally {
      tar.close();
    }
  }

  public void gzip(String path) throws IOException {
    File file = BaseFolder.file(transform, path);
    new FileInputStream(file).close();
    OutputStream bytes = compressing();
    try {
      Files.copy(file.toPath(), bytes);
    } finally {
      bytes.close();
    }
  }

  private OutputStream compressing() throws IOException {
    return new GZIPOutputStream(new BufferedOutputStream(new FileOutputStream(target)));
  }
}
