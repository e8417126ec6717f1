package dev.etl2hop.talend.read;

import java.util.Base64;
import java.util.regex.Pattern;

/** Recognises the values that Talend encrypted. They are never decrypted, and never kept. */
final class CipherText {
  private static final String PREFIX = "enc:system.encryption.key.";
  private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/]+={0,2}");
  private static final int BLOCK_BYTES = 8;

  private CipherText() {}

  /** Before Talend 7.3 there is no prefix, only whole cipher blocks in base 64. */
  static boolean is(String value, boolean inPasswordField) {
    if (value.startsWith(PREFIX) || value.startsWith(PREFIX, 1)) {
      return true;
    }
    return inPasswordField
        && value.length() % 4 == 0
        && BASE_64.matcher(value).matches()
        && Base64.getDecoder().decode(value).length % BLOCK_BYTES == 0;
  }
}
