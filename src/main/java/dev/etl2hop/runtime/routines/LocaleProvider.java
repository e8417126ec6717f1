package dev.etl2hop.runtime.routines;

import java.util.Arrays;
import java.util.Locale;

/**
 * Finds a locale by a language or a country code. Talend takes whichever of a country's locales its
 * JVM lists last; this takes the main language.
 */
public final class LocaleProvider {
  private static final String COUNTRIES =
      " ae:ar at:de au:en br:pt ch:de cl:es cn:zh co:es cz:cs dk:da ee:et eg:ar gb:en gr:el hk:zh"
          + " ie:en il:he in:en jp:ja kr:ko lu:fr mx:es nz:en pe:es sa:ar se:sv si:sl tw:zh ua:uk"
          + " us:en ve:es vn:vi za:en";

  private LocaleProvider() {}

  public static Locale getLocale(String languageOrCountry) {
    if (languageOrCountry == null) {
      return Locale.ENGLISH;
    }
    String code = languageOrCountry.toLowerCase(Locale.ROOT).replace('_', '-');
    int country = COUNTRIES.indexOf(" " + code + ":");
    if (country >= 0) {
      return Locale.forLanguageTag(COUNTRIES.substring(country + 4, country + 6) + "-" + code);
    }
    Locale locale = Locale.forLanguageTag(code);
    boolean known = Arrays.binarySearch(Locale.getISOLanguages(), locale.getLanguage()) >= 0;
    return known ? locale : Locale.ENGLISH;
  }
}
