package dev.etl2hop.talend.component.stylesheet;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.component.Conversion;
import java.util.Optional;
import java.util.function.BiFunction;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.lib.ExtensionFunctionCall;
import net.sf.saxon.lib.ExtensionFunctionDefinition;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.StructuredQName;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.XdmEmptySequence;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmValue;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.value.ObjectValue;
import net.sf.saxon.value.SequenceType;

/** The functions that a converter's stylesheet may call. Each takes one argument. */
final class StylesheetFunctions {
  static final String NAMESPACE = "urn:etl2hop";

  /** The stylesheet parameter that brings the functions their {@link StylesheetCall}. */
  static final QName CALL = new QName(NAMESPACE, "call");

  private StylesheetFunctions() {}

  private interface Body {
    XdmValue apply(StylesheetCall call, Optional<XdmItem> argument) throws SaxonApiException;
  }

  static Processor newProcessor() {
    Processor saxon = new Processor(false);
    onSetting(saxon, "text", StylesheetCall::text);
    onSetting(saxon, "path", StylesheetCall::path);
    onSetting(saxon, "secret", StylesheetCall::secret);
    onSetting(saxon, "shown", StylesheetCall::shown);
    onSetting(saxon, "java", StylesheetCall::java);
    onSetting(saxon, "word", (call, value) -> value.text());
    add(
        saxon,
        "flag",
        (call, argument) -> new XdmAtomicValue(call.valueOf(argument).text().equals("true")));
    add(
        saxon,
        "is-plain-path",
        (call, argument) -> new XdmAtomicValue(call.isPlainPath(call.valueOf(argument))));
    add(
        saxon,
        "component",
        (call, argument) -> {
          Optional<Conversion> other =
              argument.map(XdmItem::getStringValue).flatMap(call::component);
          return other.isEmpty()
              ? XdmEmptySequence.getInstance()
              : ComponentXml.of(saxon, other.get()).getOutermostElement();
        });
    return saxon;
  }

  private static void onSetting(
      Processor saxon, String name, BiFunction<StylesheetCall, StylesheetCall.Value, String> text) {
    add(
        saxon,
        name,
        (call, argument) -> new XdmAtomicValue(text.apply(call, call.valueOf(argument))));
  }

  private static void add(Processor saxon, String name, Body body) {
    saxon.registerExtensionFunction(new Definition(name, body));
  }

  private static final class Definition extends ExtensionFunctionDefinition {
    private final String name;
    private final Body body;

    Definition(String name, Body body) {
      this.name = name;
      this.body = body;
    }

    @Override
    public StructuredQName getFunctionQName() {
      return new StructuredQName("e", NAMESPACE, name);
    }

    @Override
    public SequenceType[] getArgumentTypes() {
      return new SequenceType[] {SequenceType.OPTIONAL_ITEM};
    }

    @Override
    public SequenceType getResultType(SequenceType[] supplied) {
      return SequenceType.OPTIONAL_ITEM;
    }

    @Override
    public ExtensionFunctionCall makeCallExpression() {
      return new ExtensionFunctionCall() {
        @Override
        public Sequence call(XPathContext context, Sequence[] arguments) throws XPathException {
          StylesheetCall call =
              (StylesheetCall)
                  ((ObjectValue<?>)
                          context.getController().getParameter(CALL.getStructuredQName()).head())
                      .getObject();
          try {
            return body.apply(
                    call,
                    XdmValue.wrap(arguments[0].materialize()).stream()
                        .findFirst()
                        .map(XdmItem.class::cast))
                .getUnderlyingValue();
          } catch (SaxonApiException | CannotConvert failure) {
            // Saxon would print any other kind of exception.
            throw new XPathException(failure);
          }
        }
      };
    }
  }
}
