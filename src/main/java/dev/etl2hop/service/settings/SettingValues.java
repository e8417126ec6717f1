package dev.etl2hop.service.settings;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.etl2hop.source.Causes;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The settings of a file and of the environment, which overrides it. Whatever nobody has asked for
 * in the end is misspelt. No message quotes a value, since it may be a secret on the wrong line.
 */
final class SettingValues {
  private static final Pattern DURATION = Pattern.compile("(\\d{1,6})\\s*(ms|s|m|h|d)");

  private static final Pattern MEANT_ESCAPE = Pattern.compile("\\\\([\\\\:=#! ]|u\\p{XDigit}{4})");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|'[^']*'");

  /** Those of the launcher, and those that Kubernetes sets for a service named etl2hop. */
  private static final Pattern OTHER_VARIABLES =
      Pattern.compile("ETL2HOP_(JAVA_OPTS|TRACE|HOME|SERVICE_.*|PORT(_\\d+_.*)?)");

  private final NavigableMap<String, String> file;
  private final NavigableMap<String, String> environment = new TreeMap<>();
  private final Set<String> asked = new HashSet<>();

  SettingValues(Map<String, String> file, Map<String, String> environment) {
    this.file = new TreeMap<>(file);
    environment.forEach((name, value) -> {
      if (name.startsWith("ETL2HOP_") && !OTHER_VARIABLES.matcher(name).matches()) {
        this.environment.put(name, value);
      }
    });
  }

  static Map<String, String> read(Path file) {
    Properties properties = new Properties();
    try {
      String text = CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file));
      refuseLoneBackslash(file, text.lines().toList());
      properties.load(new StringReader(text));
    } catch (CharacterCodingException _) {
      throw new BadSetting(file + " must be saved as UTF-8.");
    } catch (IOException e) {
      throw new BadSetting("The settings cannot be read: " + Causes.of(e));
    }
    return Maps.fromProperties(properties);
  }

  /** Properties would drop it from a Windows path or a password, or read a tab or a line break. */
  private static void refuseLoneBackslash(Path file, List<String> lines) {
    boolean continued = false;
    for (int index = 0; index < lines.size(); index++) {
      if (continued || !lines.get(index).matches("\\s*[#!].*")) {
        String rest = MEANT_ESCAPE.matcher(lines.get(index)).replaceAll("");
        continued = rest.endsWith("\\");
        if (rest.lastIndexOf('\\', rest.length() - 2) >= 0) {
          throw new BadSetting(
              file
                  + " has a lone backslash in line "
                  + (index + 1)
                  + ". Write each backslash twice.");
        }
      }
    }
  }

  /** The names that stand between a prefix and one of the suffixes. */
  NavigableSet<String> names(String prefix, List<String> suffixes) {
    NavigableSet<String> names = new TreeSet<>();
    for (String suffix : suffixes) {
      file.keySet().forEach(key -> between(key, prefix, "." + suffix).ifPresent(names::add));
    }
    Set<String> known = names.stream().map(SettingValues::variable).collect(Collectors.toSet());
    for (String suffix : suffixes) {
      for (String name : environment.keySet()) {
        between(name, variable(prefix), variable("." + suffix))
            .filter(found -> !known.contains(found))
            .ifPresent(found -> names.add(found.toLowerCase(Locale.ROOT)));
      }
    }
    return names;
  }

  /** Makes a setting known without reading it yet. */
  void declare(String key) {
    asked.add(key);
    asked.add(variable(key));
  }

  /** Quotes would become part of a folder's or a branch's name. */
  Optional<String> text(String key) {
    Optional<String> text = typed(key);
    if (text.filter(QUOTED.asMatchPredicate()).isPresent()) {
      throw wrong(key, "must be written without quotes");
    }
    return text;
  }

  /** A blank value counts as none. */
  private Optional<String> typed(String key) {
    declare(key);
    return Optional.ofNullable(environment.getOrDefault(variable(key), file.get(key)))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  Optional<Secret> secret(String key) {
    return typed(key).map(Secret::new);
  }

  int number(String key, int fallback, int least, int most) {
    Integer number = text(key).map(SettingValues::parse).orElse(fallback);
    if (number < least || number > most) {
      throw wrong(key, "must be a whole number from " + least + " to " + most);
    }
    return number;
  }

  Duration duration(String key, Duration fallback) {
    Optional<String> text = text(key);
    if (text.isEmpty()) {
      return fallback;
    }
    Matcher matcher = DURATION.matcher(text.get());
    if (!matcher.matches() || Long.parseLong(matcher.group(1)) == 0) {
      throw wrong(key, "must be a time above zero, such as 500ms, 5s, 10m, 12h or 30d");
    }
    long amount = Long.parseLong(matcher.group(1));
    return switch (matcher.group(2)) {
      case "ms" -> Duration.ofMillis(amount);
      case "s" -> Duration.ofSeconds(amount);
      case "m" -> Duration.ofMinutes(amount);
      case "h" -> Duration.ofHours(amount);
      default -> Duration.ofDays(amount);
    };
  }

  Optional<Path> path(String key) {
    try {
      return text(key).map(text -> Path.of(text).toAbsolutePath().normalize());
    } catch (InvalidPathException _) {
      throw wrong(key, "is not a path");
    }
  }

  Optional<Path> file(String key) {
    Optional<Path> path = path(key);
    if (path.isPresent() && !(Files.isRegularFile(path.get()) && Files.isReadable(path.get()))) {
      throw wrong(key, "names no file that can be read");
    }
    return path;
  }

  /** A constant is written in lower case, with dashes. */
  <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    return text(key)
        .map(text ->
            constants.stream()
                .filter(constant -> constant.name().equals(variable(text)))
                .findFirst()
                .orElseThrow(() -> wrong(key, "must be one of " + spellings(constants))));
  }

  /** Refuses a setting that nobody has asked for. */
  void checkAllKnown() {
    String unknown =
        Stream.concat(file.keySet().stream(), environment.keySet().stream())
            .filter(key -> !asked.contains(key))
            .collect(joining(", "));
    if (!unknown.isEmpty()) {
      throw new BadSetting(
          "Unknown setting: " + unknown + ". config/application.properties lists them all.");
    }
  }

  BadSetting wrong(String key, String problem) {
    String origin = environment.containsKey(variable(key)) ? " (from " + variable(key) + ")" : "";
    return new BadSetting(key + origin + " " + problem + ".");
  }

  static String variable(String key) {
    return key.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
  }

  private static String spellings(List<? extends Enum<?>> constants) {
    return constants.stream()
        .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .collect(joining(", "));
  }

  private static int parse(String text) {
    return Objects.requireNonNullElse(Ints.tryParse(text), -1);
  }

  private static Optional<String> between(String text, String prefix, String suffix) {
    return text.startsWith(prefix)
            && text.endsWith(suffix)
            && text.length() > prefix.length() + suffix.length()
        ? Optional.of(text.substring(prefix.length(), text.length() - suffix.length()))
        : Optional.empty();
  }
}
