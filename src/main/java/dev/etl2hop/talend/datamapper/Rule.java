package dev.etl2hop.talend.datamapper;

/** What the translation takes Data Mapper to do, where neither its output nor its manual says. */
enum Rule {
  COMPARISON(
      "values compare as numbers or booleans if either is one, and else as text; a missing one is empty text"),
  ARITHMETIC("arithmetic is exact, a blank counts as 0, and other text is a fatal error"),
  TEXT(
      "string functions count from 1 and use regular expressions as XQuery's do; a missing value is empty text"),
  PRESENCE("a blank has no value, and a null or empty element is present"),
  CONDITIONS("only the chosen branch of a condition runs, and only true and 1 count as true"),
  AGGREGATES("an aggregate leaves out missing elements"),
  LOOPS(
      "a loop within a loop over the same element has only the current one, and an element outside every loop is the first"),
  LOOP_INDEX("a loop's index counts from 1, after its filter"),
  SORTING("sort keys compare by their type, text by its code, and equal ones keep their order"),
  VARIABLES(
      "Util runs after Emit and before the element's content, in the output's order, and variables last for one execution"),
  CONTEXT("a context value is its text"),
  JAVA("a Java method gets null for a missing element, and 0 or false where it takes a primitive"),
  OUTPUT_REFERENCE("a reference to an output element gives the value that it last got"),
  EMIT(
      "an optional group without values is left out unless Emit is true; of a choice, the first member with a value appears"),
  VALIDATION(
      "Validate expressions run before the mapping, and only they and the types make an element invalid"),
  TYPES("a value that does not fit its type is an error and leaves the element empty"),
  DATES(
      "dates are ISO 8601 text within the map, with milliseconds and the local offset from a column"),
  FORMAT("an element with an unknown type or format keeps its text as it is"),
  COLUMNS("a column gets its element's value, converted to the column's type"),
  XML_INPUT("XML is matched by local names, and elements that the structure lacks are ignored"),
  XML_OUTPUT("XML is indented by two blanks and has no declaration"),
  JSON("the root element is the JSON document itself, a loop is an array, and nothing is indented"),
  FLAT_INPUT(
      "a field ends at its size, its terminator or its record's end; decimal places are implied"),
  NOT_FLAT("an input that is set to be flat, but has fields without sizes or terminators, is XML"),
  FLAT_OUTPUT(
      "text is padded with blanks and cut with a warning, numbers with zeros and an error; quotes stand only where needed"),
  ATTRIBUTES("an element of a special kind is an XML attribute"),
  VALUE_LISTS("MapValues without a list gives its argument"),
  SINGLE_LOOP("an element that does not repeat appears once for each turn of its loop"),
  NO_COLUMN("an element that the link has no column for is missing"),
  FIRST_COLUMN("of several columns, the first holds the document"),
  RENAMED_LINK("the one link that the map does not name is the one that it lacks"),
  EACH_ROW("the map runs once for each row"),
  SEVERAL_FLOWS("the map runs once, over all the rows of all its inputs"),
  OTHER_PROJECT(
      "a map that the job's project lacks is the one at the same path in another project"),
  MAP_INHERITANCE("a map keeps its parent's expressions wherever it has not changed them"),
  STALE_COPY("a structure overrules the map's older copy of it");

  private final String sentence;

  Rule(String sentence) {
    this.sentence = sentence;
  }

  String sentence() {
    return sentence;
  }
}
