package dev.etl2hop.runtime.remote;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.SortedMap;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacUtils;

/** Amazon's Signature Version 4. */
public final class S3Signature {
  private S3Signature() {}

  /**
   * The Authorization header.
   *
   * @param request the method, the path and the sorted query, on a line each
   * @param headers those to sign, in lower case, with x-amz-date and x-amz-content-sha256
   */
  public static String of(
      String accessKey,
      String secretKey,
      String region,
      String request,
      SortedMap<String, String> headers) {
    StringBuilder canonical = new StringBuilder(request + "\n");
    for (Object name : headers.keySet()) {
      canonical.append(name + ":" + headers.get(name) + "\n");
    }
    String names = String.join(";", headers.keySet());
    canonical.append("\n" + names + "\n" + headers.get("x-amz-content-sha256"));
    String time = (String) headers.get("x-amz-date");
    String scope = time.substring(0, 8) + "/" + region + "/s3/aws4_request";
    byte[] key = ("AWS4" + secretKey).getBytes(StandardCharsets.UTF_8);
    for (String step : scope.split("/", -1)) {
      key = new HmacUtils("HmacSHA256", key).hmac(step);
    }
    String text =
        "AWS4-HMAC-SHA256\n"
            + time
            + "\n"
            + scope
            + "\n"
            + DigestUtils.sha256Hex(canonical.toString());
    String signature = Hex.encodeHexString(new HmacUtils("HmacSHA256", key).hmac(text));
    return "AWS4-HMAC-SHA256 Credential="
        + accessKey
        + "/"
        + scope
        + ",SignedHeaders="
        + names
        + ",Signature="
        + signature;
  }

  public static String escape(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8)
        .replace("+", "%20")
        .replace("*", "%2A")
        .replace("%7E", "~");
  }
}
