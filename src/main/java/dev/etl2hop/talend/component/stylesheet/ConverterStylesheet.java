package dev.etl2hop.talend.component.stylesheet;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmDestination;
import net.sf.saxon.s9api.XdmExternalObject;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.XmlProcessingError;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltCompiler;
import net.sf.saxon.s9api.XsltExecutable;
import org.jspecify.annotations.Nullable;

/** A converter in XSLT, ours or a user's. */
final class ConverterStylesheet {
  static final FindingKind FAILED =
      FindingKind.unsupported(
          "stylesheet-failed",
          "Its stylesheet failed: %s",
          "Correct the stylesheet and convert again.");

  private static final Supplier<Processor> SAXON =
      Suppliers.memoize(StylesheetFunctions::newProcessor);

  private final String address;
  private final XsltExecutable executable;

  /**
   * Compiles the stylesheet at a URL.
   *
   * @throws BadStylesheet when it cannot
   */
  ConverterStylesheet(String address) {
    this.address = address;
    List<XmlProcessingError> errors = new ArrayList<>();
    XsltCompiler compiler = SAXON.get().newXsltCompiler();
    compiler.setErrorList(errors);
    try {
      executable = compiler.compile(new StreamSource(address));
    } catch (SaxonApiException failure) {
      throw errors.stream()
          .filter(error -> !error.isWarning())
          .findFirst()
          .map(error ->
              bad(
                  error.getLocation().getSystemId(),
                  error.getLocation().getLineNumber(),
                  error.getMessage()))
          .orElseGet(() -> bad(failure));
    }
  }

  /** The stylesheet's own XML. */
  XdmNode source() {
    try {
      return SAXON
          .get()
          .newDocumentBuilder()
          .build(new StreamSource(address))
          .getOutermostElement();
    } catch (SaxonApiException failure) {
      throw bad(failure);
    }
  }

  /**
   * Converts a component, unless the stylesheet writes nothing for it.
   *
   * @param declared the findings that it may name by their code alone
   */
  boolean convert(Conversion conversion, FindingKind... declared) {
    StylesheetCall call = new StylesheetCall(conversion);
    try {
      return new StylesheetResult(call, List.of(declared)).apply(run(call));
    } catch (SaxonApiException failure) {
      throw Throwables.getRootCause(failure) instanceof CannotConvert refusal
          ? refusal
          : placeholder(bad(failure));
    } catch (IllegalArgumentException misuse) {
      throw placeholder(bad(String.valueOf(misuse.getMessage())));
    }
  }

  private static CannotConvert placeholder(BadStylesheet cause) {
    return new CannotConvert(FAILED.with(String.valueOf(cause.getMessage())));
  }

  private XdmNode run(StylesheetCall call) throws SaxonApiException {
    Xslt30Transformer transformer = executable.load30();
    transformer.setErrorReporter(_ -> {});
    transformer.setStylesheetParameters(
        Map.of(StylesheetFunctions.CALL, new XdmExternalObject(call)));
    XdmNode component = ComponentXml.of(SAXON.get(), call.conversion());
    XdmDestination result = new XdmDestination();
    transformer.setGlobalContextItem(component);
    transformer.applyTemplates(component, result);
    return result.getXdmNode();
  }

  BadStylesheet bad(String reason) {
    return bad(address, 0, reason);
  }

  private BadStylesheet bad(SaxonApiException failure) {
    return bad(
        failure.getSystemId(), failure.getLineNumber(), String.valueOf(failure.getMessage()));
  }

  private BadStylesheet bad(@Nullable String module, int line, String reason) {
    String url = module == null ? address : module;
    return new BadStylesheet(
        URI.create(url.substring(url.lastIndexOf('/'))).getPath().substring(1), line, reason);
  }
}
