package dev.etl2hop.runtime.fields;

/** The glob expressions of tReplace. */
public final class GlobPattern {
  private GlobPattern() {}

  public static String toRegex(String glob) {
    StringBuilder regex = new StringBuilder();
    int setStart = -1;
    for (int at = 0; at < glob.length(); at++) {
      char next = glob.charAt(at);
      boolean inSet = setStart >= 0;
      if (next == '\\') {
        boolean escapes = at + 1 < glob.length() && "*?[]".indexOf(glob.charAt(at + 1)) >= 0;
        regex.append('\\').append(escapes ? glob.charAt(++at) : '\\');
      } else if (next == '[') {
        setStart = at;
        regex.append(next);
      } else if (inSet && at == setStart + 1 && "!^]".indexOf(next) >= 0) {
        regex.append(next == ']' ? next : '^');
      } else if (next == ']' || inSet) {
        setStart = next == ']' ? -1 : setStart;
        regex.append(next);
      } else if (next == '*' || next == '?') {
        regex.append(next == '*' ? ".*" : ".");
      } else {
        regex.append("+()|^$.{}".indexOf(next) >= 0 ? "\\" : "").append(next);
      }
    }
    return regex.toString();
  }
}
