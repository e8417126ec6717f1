package dev.etl2hop.runtime.loops;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.TreeMap;

/** Finds what has happened in a folder since the last look, one file at a time. */
public final class FolderWatch {
  /** Milliseconds that a file must stay unchanged for; 0 to take it at once. */
  public long settle;

  /** CREATED_FILE, DELETED_FILE, UPDATED_FILE, NOT_UPDATED_FILE or PRESENT_FILE. */
  public String event;

  private final FileListing listing = new FileListing();
  private final File folder;
  private final String action;
  private final ArrayDeque<File> present = new ArrayDeque<File>();
  private final TreeMap<File, String> known = new TreeMap<File, String>();

  /**
   * The action is Talend's: filecreated, filedeleted, fileupdated or fileall; or else unchanged.
   */
  public FolderWatch(
      File folder, String mask, boolean caseSensitive, boolean subfolders, String action) {
    this.folder = folder;
    this.action = action;
    listing.glob = false;
    listing.caseSensitive = caseSensitive;
    listing.subfolders = subfolders;
    // Talend's mask is a regular expression in which a star alone stands for any text.
    boolean anyExtension = mask.endsWith(".*") && !mask.endsWith("*.*");
    listing.include(
        anyExtension ? mask.substring(0, mask.length() - 2) + "(\\..*)?" : mask.replace("*", ".*"));
  }

  public void start(boolean includePresent) throws Exception {
    for (File file : listing.list(folder, "NOTHING", true)) {
      known.put(file, content(file));
      if (includePresent) {
        present.add(file);
      }
    }
  }

  /** Null when nothing has happened. */
  public File look() throws Exception {
    if (!present.isEmpty()) {
      return found("PRESENT_FILE", (File) present.remove());
    }
    File[] files = listing.list(folder, "NOTHING", true);
    for (Object file : known.keySet().toArray()) {
      if (wants("filedeleted") && !((File) file).exists()) {
        known.remove(file);
        return found("DELETED_FILE", (File) file);
      }
    }
    for (File file : files) {
      boolean created = !known.containsKey(file);
      if ((created || watchesContent()) && hasSettled(file)) {
        String now = content(file);
        boolean changed = !now.equals(known.put(file, now));
        if (created && wants("filecreated")) {
          return found("CREATED_FILE", file);
        } else if (!created && (changed ? wants("fileupdated") : action.equals("unchanged"))) {
          return found(changed ? "UPDATED_FILE" : "NOT_UPDATED_FILE", file);
        }
      }
    }
    return null;
  }

  private File found(String what, File file) {
    event = what;
    return file;
  }

  private boolean wants(String wanted) {
    return action.equals(wanted) || action.equals("fileall");
  }

  private boolean watchesContent() {
    return wants("fileupdated") || action.equals("unchanged");
  }

  private boolean hasSettled(File file) throws InterruptedException {
    long before = file.lastModified();
    Thread.sleep(settle);
    return file.exists() && file.lastModified() == before;
  }

  private String content(File file) throws Exception {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    if (watchesContent()) {
      InputStream bytes =
          new java.security.DigestInputStream(new java.io.FileInputStream(file), digest);
      try {
        bytes.transferTo(OutputStream.nullOutputStream());
      } finally {
        bytes.close();
      }
    }
    return Arrays.toString(digest.digest());
  }
}
