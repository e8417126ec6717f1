package dev.etl2hop.powercenter.read;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * An object of a repository folder. Its XML is kept compressed, as an export can be large.
 *
 * @param head its start tag
 * @param place the attributes that say which file, repository and folder it is from
 */
record Stored(XmlElement head, Map<String, String> place, HashCode digest, ByteSource packed) {
  static Stored of(XmlElement element, Map<String, String> place) {
    byte[] xml = element.bytes();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream output = new DeflaterOutputStream(packed)) {
      output.write(xml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Stored(
        element.holding(List.of()),
        place,
        Hashing.sha256().hashBytes(xml),
        ByteSource.wrap(packed.toByteArray()));
  }

  String name() {
    return head.get("NAME");
  }

  String file() {
    return place.getOrDefault("File", "");
  }

  String folder() {
    return place.getOrDefault("PMFolderName", "");
  }

  /** Equal for the copies of one object in several files. */
  String identity() {
    return folder() + "/" + digest;
  }

  XmlElement xml() {
    return XmlElement.parse(
        new ByteSource() {
          @Override
          public InputStream openStream() throws IOException {
            return new InflaterInputStream(packed.openStream());
          }
        });
  }
}
