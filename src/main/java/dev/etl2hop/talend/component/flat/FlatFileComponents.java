package dev.etl2hop.talend.component.flat;

import dev.etl2hop.talend.component.Registry;

/** Text files other than delimited ones. */
public final class FlatFileComponents {
  private FlatFileComponents() {}

  public static void register(Registry registry) {
    registry.add("tFileInputFullRow", "Java class", LineFileInput::fullRow);
    registry.add("tFileInputRegex", "Java class", LineFileInput::regex);
    registry.add("tApacheLogInput", "Java class", LineFileInput::apacheLog);
    registry.add("tFileInputPositional", "Java class", LineFileInput::positional);
    registry.add("tFileOutputPositional", "Java class", PositionalOutput::convert);
    registry.add("tFileInputRaw", "Java class", WholeFile::read);
    registry.add("tFileOutputRaw", "Java class", WholeFile::write);
    registry.add("tChangeFileEncoding", "Java class", WholeFile::recode);
    registry.add("tFileRowCount", "Java class", WholeFile::countRows);
    registry.add("tFileInputProperties", "Java class", KeyValueFile::read);
    registry.add("tFileOutputProperties", "Java class", KeyValueFile::write);
    registry.add("tFileInputMSDelimited", "Java class", MultiSchemaDelimitedInput::convert);
    registry.add("tFileInputMSPositional", "Java class", MultiSchemaPositionalInput::convert);
    registry.add("tFileOutputMSDelimited", "Java class", MultiSchemaOutput::delimited);
    registry.add("tFileOutputMSPositional", "Java class", MultiSchemaOutput::positional);
    registry.add("tFileInputLDIF", "Java class", LdifFile::read);
    registry.add("tFileOutputLDIF", "Java class", LdifFile::write);
    registry.add("tFileInputARFF", "Java class", ArffInput::convert);
    registry.add("tFileOutputARFF", "Java class", ArffWriter::convert);
    registry.add(
        "tFileInputMail", "Java class; an Outlook .msg file is not converted", MailInput::convert);
  }
}
