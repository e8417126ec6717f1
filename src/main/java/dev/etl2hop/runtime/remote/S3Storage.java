package dev.etl2hop.runtime.remote;

import dev.etl2hop.runtime.job.JobRun;
import dev.etl2hop.runtime.web.WebAddress;
import dev.etl2hop.runtime.web.WebCall;
import dev.etl2hop.runtime.web.WebReply;
import dev.etl2hop.runtime.web.XmlBodies;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The calls of Amazon S3's REST interface that Talend's components make. */
public final class S3Storage {
  private final JobRun jobRun;
  private final SortedMap<String, String> extraHeaders = new TreeMap<String, String>();
  private final String[] account;
  private String region;

  /**
   * An account is an access key, a secret key, a region, and an endpoint or nothing for Amazon's.
   */
  public S3Storage(JobRun jobRun, Object account) throws IOException {
    if (account == null) {
      throw new IOException("The connection that this component uses has not been opened");
    }
    this.jobRun = jobRun;
    this.account = (String[]) account;
    region = this.account[2];
  }

  /** Adds an x-amz header, in lower case, to the calls that follow. */
  public void header(String name, String value) {
    extraHeaders.put(name, value);
  }

  public void put(String bucket, String key, File file) throws Exception {
    if (file.length() > 5L << 30) {
      throw new IOException(file + " is larger than the 5 GB that S3 takes in one request");
    }
    answer(call("PUT", object(bucket, key), "", file));
  }

  public void get(String bucket, String key, File file) throws Exception {
    WebReply reply = call("GET", object(bucket, key), "", null);
    if (reply.status >= 300) {
      answer(reply);
    }
    reply.saveAs(file, true);
  }

  public void delete(String bucket, String key) throws Exception {
    answer(call("DELETE", object(bucket, key), "", null));
  }

  public void copy(String fromBucket, String fromKey, String bucket, String key) throws Exception {
    header("x-amz-copy-source", object(fromBucket, fromKey));
    answer(call("PUT", object(bucket, key), "", null));
  }

  /** A bucket that is closed to this account exists too. */
  public boolean hasBucket(String bucket) throws Exception {
    WebReply reply = call("HEAD", path(bucket), "", null);
    if (reply.status != 403 && reply.status != 404) {
      answer(reply);
    }
    reply.body.close();
    return reply.status != 404;
  }

  public void createBucket(String bucket) throws Exception {
    String place =
        "<CreateBucketConfiguration><LocationConstraint>"
            + region
            + "</LocationConstraint></CreateBucketConfiguration>";
    answer(call("PUT", path(bucket), "", region.equals("us-east-1") ? null : place));
  }

  public void deleteBucket(String bucket) throws Exception {
    answer(call("DELETE", path(bucket), "", null));
  }

  public String[] buckets() throws Exception {
    return (String[]) texts(answer(call("GET", "/", "", null)), "Name").toArray(new String[0]);
  }

  /** Talend passes over a bucket that it cannot list. */
  public String[] keys(String bucket, String prefix) throws Exception {
    List<String> keys = new ArrayList<String>();
    String next = "";
    do {
      String query =
          next + "list-type=2&prefix=" + S3Signature.escape(prefix == null ? "" : prefix);
      WebReply reply = call("GET", path(bucket), query, null);
      if (reply.status >= 300 && next.isEmpty()) {
        System.err.println(
            "WARNING: failed to list objects from bucket " + bucket + ": " + reply.fault());
        break;
      }
      Element page = answer(reply);
      keys.addAll(texts(page, "Key"));
      String token = String.join("", texts(page, "NextContinuationToken"));
      next = token.isEmpty() ? "" : "continuation-token=" + S3Signature.escape(token) + "&";
    } while (!next.isEmpty());
    return (String[]) keys.toArray(new String[0]);
  }

  private static String object(String bucket, String key) throws IOException {
    if (key == null || key.trim().isEmpty()) {
      throw new IOException("Please set key!");
    }
    return path(bucket + "/" + key);
  }

  private static String path(String name) {
    return "/" + S3Signature.escape(name).replace("%2F", "/");
  }

  private static List<String> texts(Element page, String name) {
    List<String> texts = new ArrayList<String>();
    NodeList found = page.getElementsByTagNameNS("*", name);
    for (int index = 0; index < found.getLength(); index++) {
      texts.add(found.item(index).getTextContent());
    }
    return texts;
  }

  /** A copy that fails late still has the status 200. */
  private static Element answer(WebReply reply) throws Exception {
    String text = reply.text().trim();
    Element root = XmlBodies.parse(text.startsWith("<?xml") ? text : "<Empty/>");
    if (reply.status >= 300 || root.getLocalName().equals("Error")) {
      throw new IOException("S3 answered " + reply.statusLine() + " " + texts(root, "Message"));
    }
    return root;
  }

  /** A bucket in another region than the account's says where it is. */
  private WebReply call(String method, String path, String query, Object body) throws Exception {
    WebReply reply = signedCall(method, path, query, body);
    String home = reply.header("x-amz-bucket-region");
    if (reply.status < 300 || !home.matches("[a-z0-9-]+") || home.equals(region)) {
      return reply;
    }
    reply.body.close();
    region = home;
    return signedCall(method, path, query, body);
  }

  private WebReply signedCall(String method, String path, String query, Object body)
      throws Exception {
    String endpoint = account[3].isEmpty() ? "s3." + region + ".amazonaws.com" : account[3];
    URI server = WebAddress.parse(endpoint.contains("://") ? endpoint : "https://" + endpoint);
    String host =
        server
            .getRawAuthority()
            .replaceFirst(server.getScheme().equals("https") ? ":443$" : ":80$", "");
    WebCall call =
        new WebCall(
            jobRun,
            method,
            server.getScheme() + "://" + host + path + (query.isEmpty() ? "" : "?" + query));
    SortedMap<String, String> headers = new TreeMap<String, String>(extraHeaders);
    headers.put("host", host);
    headers.put("x-amz-date", Instant.now().toString().replaceAll("[-:]|\\.\\d+", ""));
    if (body instanceof File) {
      InputStream bytes = new FileInputStream((File) body);
      try {
        headers.put("x-amz-content-sha256", DigestUtils.sha256Hex(bytes));
      } finally {
        bytes.close();
      }
      call.header("Content-Type", URLConnection.guessContentTypeFromName(((File) body).getName()));
      call.file((File) body);
    } else {
      headers.put("x-amz-content-sha256", DigestUtils.sha256Hex(body == null ? "" : (String) body));
      call.text((String) body);
    }
    for (Object name : headers.keySet()) {
      call.header((String) name, headers.get(name));
    }
    call.header(
        "Authorization",
        S3Signature.of(
            account[0], account[1], region, method + "\n" + path + "\n" + query, headers));
    return call.send();
  }
}
