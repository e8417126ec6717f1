package dev.etl2hop.hop.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.primitives.Bytes;
import com.google.common.xml.XmlEscapers;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Pipeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sources of a pipeline's Java classes. They are most of its text, so they go round the
 * stylesheet. The carried ones are the same in most pipelines, and each is escaped once.
 */
public final class ClassSources {
  /**
   * Stands for a class_source that lacks its start. No text can look like it, since it is a tag.
   */
  static final String TAG = "etl2hop_source";

  /** Without its bracket, which is everywhere, the name is found by skipping most of the text. */
  private static final Pattern TAGS = Pattern.compile(TAG + ">");

  private static final byte[] REAL_TAG = "class_source>".getBytes(UTF_8);
  private static final LoadingCache<JavaClass.Helper, byte[]> OPENINGS =
      CacheBuilder.newBuilder()
          .weakKeys()
          .build(CacheLoader.from(helper -> opening(helper.source())));

  private ClassSources() {}

  /** Completes what the stylesheet has made of {@link HopXml#of}. */
  public static byte[] insert(HopDocument document, byte[] rendered) {
    if (!(document instanceof Pipeline pipeline)) {
      return rendered;
    }
    Iterator<byte[]> openings =
        pipeline.elements().stream()
            .flatMap(transform -> transform.java().stream())
            .flatMap(ClassSources::openings)
            .iterator();
    // With a character for each byte, a place in the text is one in the file.
    Matcher tag = TAGS.matcher(new String(rendered, ISO_8859_1));
    List<byte[]> parts = new ArrayList<>();
    int next = 0;
    while (tag.find()) {
      boolean closes = rendered[tag.start() - 1] == '/';
      if (rendered[tag.start() - (closes ? 2 : 1)] == '<') {
        parts.add(Arrays.copyOfRange(rendered, next, tag.start()));
        parts.add(closes ? REAL_TAG : openings.next());
        next = tag.end();
      }
    }
    parts.add(Arrays.copyOfRange(rendered, next, rendered.length));
    return Bytes.concat(parts.toArray(byte[][]::new));
  }

  private static Stream<byte[]> openings(JavaClass java) {
    return Stream.concat(
        java.helpers().stream().map(OPENINGS::getUnchecked), Stream.of(opening(java.source())));
  }

  private static byte[] opening(String source) {
    String escaped = XmlEscapers.xmlContentEscaper().escape(source).replace("\r", "&#xD;");
    return ("class_source>" + escaped).getBytes(UTF_8);
  }
}
