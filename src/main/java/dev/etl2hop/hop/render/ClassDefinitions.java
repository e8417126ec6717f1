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

/**
 * The definitions of a pipeline's Java classes. They are most of its text, so they go round the
 * stylesheet. The carried ones are the same in most pipelines, and each is escaped once.
 */
public final class ClassDefinitions {
  /** Stands for a transform's definitions. No text can look like it, since it is a tag. */
  static final String TAG = "etl2hop_definitions";

  private static final Pattern TAGS = Pattern.compile("<" + TAG + "/>");

  private static final LoadingCache<JavaClass.Helper, byte[]> CARRIED =
      CacheBuilder.newBuilder()
          .weakKeys()
          .build(CacheLoader.from(each -> opening("NORMAL_CLASS", each.name(), each.source())));

  private ClassDefinitions() {}

  /** Completes what the stylesheet has made of {@link HopXml#of}. */
  public static byte[] insert(HopDocument document, byte[] rendered) {
    if (!(document instanceof Pipeline pipeline)) {
      return rendered;
    }
    Iterator<JavaClass> classes =
        pipeline.elements().stream().flatMap(transform -> transform.java().stream()).iterator();
    // With a character for each byte, a place in the text is one in the file.
    Matcher tag = TAGS.matcher(new String(rendered, ISO_8859_1));
    List<byte[]> parts = new ArrayList<>();
    int next = 0;
    for (; tag.find(); next = tag.end()) {
      parts.add(Arrays.copyOfRange(rendered, next, tag.start()));
      add(classes.next(), parts);
    }
    parts.add(Arrays.copyOfRange(rendered, next, rendered.length));
    return Bytes.concat(parts.toArray(byte[][]::new));
  }

  /** Hop caches a class by its own source alone, so each one is stamped with those before it. */
  private static void add(JavaClass java, List<byte[]> parts) {
    parts.add("<definitions>".getBytes(UTF_8));
    long stamp = 0;
    for (JavaClass.Helper helper : java.helpers()) {
      parts.add(CARRIED.getUnchecked(helper));
      parts.add(closing(stamp));
      stamp = stamp * 1_000_003 + helper.name().hashCode() * 31L + helper.source().hashCode();
    }
    parts.add(opening("TRANSFORM_CLASS", "Processor", java.source()));
    parts.add(closing(stamp));
    parts.add("\n      </definitions>".getBytes(UTF_8));
  }

  private static byte[] opening(String type, String name, String source) {
    return ("\n         <definition>"
            + ("\n            <class_type>" + type + "</class_type>")
            + ("\n            <class_name>" + escaped(name) + "</class_name>")
            + ("\n            <class_source>" + escaped(source)))
        .getBytes(UTF_8);
  }

  private static byte[] closing(long stamp) {
    return ("\n\n// Keeps Hop's class cache apart; change it when you edit an earlier class: "
            + Long.toHexString(stamp)
            + "\n</class_source>\n         </definition>")
        .getBytes(UTF_8);
  }

  private static String escaped(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text).replace("\r", "&#xD;");
  }
}
