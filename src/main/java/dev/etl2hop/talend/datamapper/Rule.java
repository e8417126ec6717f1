package dev.etl2hop.talend.datamapper;

/** What the translation takes Data Mapper to do, where neither its output nor its manual says. */
enum Rule {
  COMPARISON(
      "values compare as numbers or booleans if either is one, and else as text; a missing one is empty text"),
  ARITHMETIC("arithmetic is exact, a blank counts as 0, and other text is a fatal error"),
  TEXT(
      "string functions treat missing values, positions outside the text and regular expressions as XQuery's do"),
  PRESENCE("a function's result is null, and not present, only if it is missing"),
  CONDITIONS("only the chosen branch of a condition runs, and only true and 1 count as true"),
  AGGREGATES("an aggregate leaves out missing elements"),
  LOOPS(
      "a loop within a loop over the same element has only the current one, and an element outside every loop is the first"),
  LOOP_INDEX("a loop's index counts the turns that pass its filter, in their sorted order"),
  DISTINCT(
      "a distinct loop has the first element for each value, and a loop within it over the same element has all with that value"),
  MAP_PROPERTY("a map property that is no context variable is not set"),
  SORTING("sort keys compare by their type, text by its code, and equal ones keep their order"),
  VARIABLES(
      "Util runs after Emit and before the element's content, in the output's order, and variables last for one execution"),
  CONTEXT("a context value that is no String is its text"),
  JAVA("a Java method gets null for a missing element, and 0 or false where it takes a primitive"),
  OUTPUT_REFERENCE("a reference to an output element gives the value that it last got"),
  EMIT(
      "an optional group without values or Emit is left out, and Emit filters a loop; of a choice, the first member with a value appears"),
  VALIDATION(
      "Validate expressions run before the mapping, and only they and the types make an element invalid"),
  TYPES("a value that does not fit its type is an error and leaves the element empty"),
  DATES(
      "dates are ISO 8601 text within the map, with milliseconds and the local offset from a column"),
  FLOATS("a floating-point number is written without an exponent"),
  NULL_COLUMNS(
      "a null number of any type is read as 0, as an integer is, and a null boolean stays null"),
  NULL_OUTPUT(
      "a null is xsi:nil in XML, declared on its own element, null in JSON, and empty in a flat file"),
  FORMAT(
      "a binary element, a duration, and an element with an unknown type or format keeps its text as it is"),
  COLUMNS("a column gets its element's value, converted to the column's type"),
  XML_INPUT("XML is matched by local names, and elements that the structure lacks are ignored"),
  NESTED_DOCUMENTS("the input is XML documents, one after another, which their roots tell apart"),
  XML_OUTPUT(
      "XML has a declaration and is not indented, as in Talend's output of 2014; the declaration names the encoding only if one is set"),
  NAMESPACES("the root element declares every namespace"),
  CSV_DOCUMENT("a Document of a CSV structure is that of a flat one"),
  JSON_INPUT(
      "the root element is the JSON document itself, and members that the structure lacks are ignored"),
  JSON_OUTPUT(
      "JSON has the layout of Talend's output of 2014, but quotes dates, which that wrote bare"),
  FLAT_INPUT(
      "a field ends at its size, its terminator or its record's end; decimal places are implied"),
  NOT_FLAT("an input that is set to be flat, but has fields without sizes or terminators, is XML"),
  FLAT_OUTPUT(
      "text is padded with blanks and cut with a warning, numbers with zeros and an error; quotes stand only where needed"),
  ATTRIBUTES("an element of a special kind is an XML attribute"),
  VALUE_LISTS("MapValues leaves a value that it does not list as it is"),
  SINGLE_LOOP("an element that does not repeat appears once for each turn of its loop"),
  NO_COLUMN("an element that the link has no column for is missing"),
  FIRST_COLUMN("of several columns, the first holds the document"),
  RENAMED_LINK("the one link that the map does not name is the one that it lacks"),
  LAST_ROW(
      "without Map each row, several rows with a document give one result, which is that of the last"),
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
