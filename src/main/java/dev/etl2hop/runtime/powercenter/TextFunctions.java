package dev.etl2hop.runtime.powercenter;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PowerCenter's character functions. Positions count from 1. */
public final class TextFunctions {
  private TextFunctions() {}

  /** Passes over nulls, and is null only when all parts are. */
  public static String concat(String[] parts) {
    StringBuilder text = null;
    for (String part : parts) {
      if (part != null) {
        text = (text == null ? new StringBuilder() : text).append(part);
      }
    }
    return text == null ? null : text.toString();
  }

  public static String upper(String text) {
    return text == null ? null : text.toUpperCase(Locale.ROOT);
  }

  public static String lower(String text) {
    return text == null ? null : text.toLowerCase(Locale.ROOT);
  }

  public static String initcap(String text) {
    if (text == null) {
      return null;
    }
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      boolean inWord = i > 0 && Character.isLetterOrDigit(letters[i - 1]);
      letters[i] = inWord ? Character.toLowerCase(letters[i]) : Character.toUpperCase(letters[i]);
    }
    return new String(letters);
  }

  public static Number length(String text) {
    return text == null ? null : Long.valueOf((long) text.length());
  }

  public static String reverse(String text) {
    return text == null ? null : new StringBuilder(text).reverse().toString();
  }

  public static Number ascii(String text) {
    return text == null ? null : Long.valueOf(text.isEmpty() ? 0L : (long) text.charAt(0));
  }

  public static String chr(Number code) {
    return code == null ? null : String.valueOf((char) whole(code));
  }

  public static Number isSpaces(String text) {
    return text == null ? null : Operators.flag(Boolean.valueOf(text.matches("\\s+")));
  }

  public static Number isNumber(String text) {
    return Operators.flag(PortValue.isNumber(text));
  }

  public static String substr(String text, Number start, Number length) {
    if (text == null || start == null || length == null) {
      return null;
    }
    int position = whole(start);
    int from = Math.max(0, position < 0 ? text.length() + position : position - 1);
    int to = (int) Math.min((long) text.length(), (long) from + whole(length));
    return from >= to ? "" : text.substring(from, to);
  }

  public static Number instr(String text, String search, Number start, Number occurrence) {
    if (text == null || search == null || start == null || occurrence == null) {
      return null;
    } else if (whole(occurrence) < 1) {
      throw new IllegalStateException("INSTR needs an occurrence above zero");
    }
    int position = whole(start);
    int found = position < 0 ? text.length() + position + 1 : Math.max(position, 1) - 2;
    for (int left = whole(occurrence); left > 0; left--) {
      found = position < 0 ? text.lastIndexOf(search, found - 1) : text.indexOf(search, found + 1);
      if (found < 0) {
        break;
      }
    }
    return Long.valueOf(found + 1L);
  }

  public static String lpad(String text, Number length, String filler) {
    String padding = padding(text, length, filler);
    return padding == null ? null : PortValue.string(padding + text, whole(length));
  }

  public static String rpad(String text, Number length, String filler) {
    String padding = padding(text, length, filler);
    return padding == null ? null : PortValue.string(text + padding, whole(length));
  }

  private static String padding(String text, Number length, String filler) {
    if (text == null || length == null || filler == null || whole(length) < 0) {
      return null;
    }
    int missing = filler.isEmpty() ? 0 : Math.max(0, whole(length) - text.length());
    return filler.repeat(missing).substring(0, missing);
  }

  public static String ltrim(String text, String characters) {
    if (text == null || characters == null) {
      return null;
    }
    int from = 0;
    while (from < text.length() && characters.indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    return text.substring(from);
  }

  public static String rtrim(String text, String characters) {
    if (text == null || characters == null) {
      return null;
    }
    int to = text.length();
    while (to > 0 && characters.indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    return text.substring(0, to);
  }

  public static String replaceChr(Number matchCase, String text, String old, String replacement) {
    if (old == null) {
      return text;
    }
    String[] arguments = new String[old.length() + 1];
    for (int i = 0; i < old.length(); i++) {
      arguments[i] = old.substring(i, i + 1);
    }
    arguments[old.length()] = PortValue.string(replacement, 1);
    return replaceStr(matchCase, text, arguments);
  }

  /** The last argument replaces each of the others; at one position the first that fits wins. */
  public static String replaceStr(Number matchCase, String text, String[] arguments) {
    if (text == null) {
      return null;
    }
    String replacement = arguments[arguments.length - 1];
    boolean ignoreCase = !Operators.isTrue(matchCase);
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      int matched = 0;
      for (int i = 0; matched == 0 && i < arguments.length - 1; i++) {
        String old = arguments[i];
        if (old != null && text.regionMatches(ignoreCase, at, old, 0, old.length())) {
          matched = old.length();
        }
      }
      if (matched == 0) {
        result.append(text.charAt(at));
      } else if (replacement != null) {
        result.append(replacement);
      }
      at += Math.max(matched, 1);
    }
    return result.toString();
  }

  public static Number regMatch(String text, String pattern) {
    return text == null || pattern == null
        ? null
        : Operators.flag(Boolean.valueOf(text.matches(pattern)));
  }

  public static String regExtract(String text, String pattern, Number group) {
    if (text == null || pattern == null || group == null) {
      return null;
    }
    Matcher match = Pattern.compile(pattern).matcher(text);
    return match.matches() ? match.group(whole(group)) : null;
  }

  public static String regReplace(String text, String pattern, String replacement) {
    return text == null || pattern == null || replacement == null
        ? null
        : text.replaceAll(pattern, Matcher.quoteReplacement(replacement));
  }

  public static String md5(String text) throws NoSuchAlgorithmException {
    if (text == null) {
      return null;
    }
    byte[] digest = MessageDigest.getInstance("MD5").digest(text.getBytes(StandardCharsets.UTF_8));
    return lpad(upper(new BigInteger(1, digest).toString(16)), Long.valueOf(32L), "0");
  }

  private static int whole(Number number) {
    return PortValue.integer(number).intValue();
  }
}
