package dev.etl2hop.runtime.web;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import org.apache.commons.io.FileUtils;

/** Where tFileFetch puts what it fetched. */
public final class FetchedFile {
  private FetchedFile() {}

  /**
   * Without a name the file takes the URL's, which Talend finds only below the first folder.
   *
   * @param mirror whether the URL's folders are made below the given one
   */
  public static void save(InputStream bytes, URI address, File folder, String name, boolean mirror)
      throws IOException {
    String path =
        address.getRawPath() + (address.getRawQuery() == null ? "" : "?" + address.getRawQuery());
    int slash = path.lastIndexOf('/');
    File parent = new File(folder, mirror && slash > 0 ? path.substring(0, slash) : "");
    String given =
        slash > 0 && !path.endsWith("/") ? path.substring(slash + 1) : "defaultfilename.txt";
    if (!new File(parent, given).toPath().normalize().startsWith(folder.toPath().normalize())) {
      bytes.close();
      throw new IOException("The URL's path would leave the folder " + folder);
    }
    write(bytes, new File(parent, name.trim().isEmpty() ? given : name.trim()), true);
  }

  public static void write(InputStream bytes, File file, boolean makeFolder) throws IOException {
    if (!makeFolder && !file.getParentFile().isDirectory()) {
      bytes.close();
      throw new IOException("There is no folder " + file.getParent());
    }
    FileUtils.copyInputStreamToFile(bytes, file);
  }
}
