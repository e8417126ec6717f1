package dev.etl2hop.talend.component.remote;

import static dev.etl2hop.report.DataAccess.Direction.READS;
import static dev.etl2hop.report.DataAccess.Direction.WRITES;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Settings;
import java.util.function.Consumer;

/**
 * The tS3 components. Hop's own S3 support takes one account for all of Hop, from outside the job.
 */
final class S3Tasks {
  static final FindingKind ONE_REQUEST =
      FindingKind.partial(
          "s3-one-request",
          "Each S3 call is one request, without Talend's retries and client settings, so a file may have at most 5 GB.",
          "Try it once against your bucket.");

  private S3Tasks() {}

  static void open(Conversion conversion) {
    Task task = new Task(conversion);
    task.code()
        .line(
            "jobRun.state(\"s3\").put(%s, %s);",
            Code.literal(conversion.node().name()), account(task));
    task.finish();
  }

  static void close(Conversion conversion) {
    Task task = new Task(conversion);
    task.code()
        .line(
            "jobRun.state(\"s3\").remove(%s);",
            Code.literal(conversion.settings().text("CONNECTION")));
    task.finish();
  }

  static void put(Conversion conversion) {
    call(
        conversion,
        task -> {
          Task.refuse(task.flag("ACCESS_CONTROL_LIST"), "an access control list");
          storageOptions(task);
          task.code()
              .line(
                  "s3Storage.put(%s, %s, BaseFolder.file(transform, %s));",
                  bucket(task, "BUCKET", WRITES), task.text("KEY"), task.path("FILE", READS));
        });
  }

  static void get(Conversion conversion) {
    call(
        conversion,
        task -> {
          Task.refuse(
              task.flag("USE_SELECT") || task.flag("GLOBALMAP_INPUTSTREAM"),
              "S3 Select or a stream");
          task.code()
              .line(
                  "s3Storage.get(%s, %s, BaseFolder.file(transform, %s));",
                  bucket(task, "BUCKET", READS), task.text("KEY"), task.path("FILE", WRITES));
        });
  }

  static void delete(Conversion conversion) {
    call(
        conversion,
        task ->
            task.code()
                .line(
                    "s3Storage.delete(%s, %s);", bucket(task, "BUCKET", WRITES), task.text("KEY")));
  }

  static void copy(Conversion conversion) {
    call(
        conversion,
        task -> {
          storageOptions(task);
          task.code()
              .line(
                  "s3Storage.copy(%s, %s, %s, %s);",
                  bucket(task, "FROM_BUCKET", READS),
                  task.text("FROM_KEY"),
                  bucket(task, "TO_BUCKET", WRITES),
                  task.text("TO_KEY"));
        });
  }

  static void createBucket(Conversion conversion) {
    call(
        conversion,
        task -> task.code().line("s3Storage.createBucket(%s);", bucket(task, "BUCKET", WRITES)));
  }

  static void deleteBucket(Conversion conversion) {
    call(
        conversion,
        task -> task.code().line("s3Storage.deleteBucket(%s);", bucket(task, "BUCKET", WRITES)));
  }

  static void bucketExists(Conversion conversion) {
    call(
        conversion,
        task -> {
          task.code().line("String bucketName = %s;", bucket(task, "BUCKET", READS));
          task.put("BUCKET_NAME", "bucketName");
          task.put("BUCKET_EXIST", "false");
          task.put("BUCKET_EXIST", "s3Storage.hasBucket(bucketName)");
        });
  }

  static void listBuckets(Conversion conversion) {
    Task task = start(conversion);
    Code code = task.code().open("for (String bucketName : s3Storage.buckets())");
    task.put("CURRENT_BUCKET_NAME", "bucketName");
    task.java().count(code, "NB_BUCKET");
    task.java().iterate(code);
    code.close();
    task.java().finish();
  }

  static void list(Conversion conversion) {
    Task task = start(conversion);
    Code code = task.code();
    boolean all = task.flag("LISTALL");
    String prefix = all ? task.text("OBJECTS_PREFIX") : "keyPrefixes[bucketIndex]";
    code.line(
        "String[] bucketNames = {%s};",
        all ? "" : String.join(", ", task.column("BUCKETS", "BUCKET_NAME")));
    if (all) {
      task.guarded(
          task.flag("DIE_ON_ERROR"), () -> code.line("bucketNames = s3Storage.buckets();"));
    } else {
      code.line(
          "String[] keyPrefixes = {%s};",
          String.join(", ", task.column("BUCKETS", "OBJECT_PREFIX")));
    }
    code.open("for (int bucketIndex = 0; bucketIndex < bucketNames.length; bucketIndex++)");
    code.line("String[] objectKeys = {};");
    task.guarded(
        false,
        () -> code.line("objectKeys = s3Storage.keys(bucketNames[bucketIndex], %s);", prefix));
    if (conversion.isRead("NB_BUCKET")) {
      task.java().count(code.open("if (objectKeys.length > 0)"), "NB_BUCKET");
      code.close();
    }
    code.open("for (String objectKey : objectKeys)");
    task.put("CURRENT_BUCKET", "bucketNames[bucketIndex]");
    task.put("CURRENT_KEY", "objectKey");
    task.java().count(code, "NB_BUCKET_OBJECT");
    task.java().iterate(code);
    code.close().close();
    task.java().finish();
  }

  private static void call(Conversion conversion, Consumer<Task> statements) {
    Task task = start(conversion);
    task.guarded(task.flag("DIE_ON_ERROR"), () -> statements.accept(task));
    task.finish();
  }

  private static Task start(Conversion conversion) {
    Task task = new Task(conversion);
    String shared =
        "jobRun.state(\"s3\").get(" + Code.literal(conversion.settings().text("CONNECTION")) + ")";
    task.code()
        .line(
            "S3Storage s3Storage = new S3Storage(jobRun, %s);",
            task.flag("USE_EXISTING_CONNECTION") ? shared : account(task));
    return task;
  }

  private static String account(Task task) {
    Settings settings = task.settings();
    Task.refuse(
        task.flag("INHERIT_CREDENTIALS")
            || task.flag("ASSUME_ROLE")
            || !settings
                .text("CREDENTIAL_PROVIDER", "STATIC_CREDENTIALS")
                .equals("STATIC_CREDENTIALS"),
        "a role or profile in place of an access key");
    Task.refuse(task.flag("ENCRYPT"), "encryption on the client");
    task.conversion().outcome().add(ONE_REQUEST.with());
    return "new String[] {%s, %s, %s, %s}"
        .formatted(
            task.secret("ACCESS_KEY"),
            task.secret("SECRET_KEY"),
            settings.text("REGION", "DEFAULT").equals("DEFAULT")
                ? task.java().parameter("REGION", "us-east-1")
                : task.text("REGION"),
            task.flag("USE_REGION_ENDPOINT")
                ? task.text("REGION_ENDPOINT")
                : task.java().parameter("REGION_ENDPOINT", ""));
  }

  private static void storageOptions(Task task) {
    if (task.flag("ENABLE_SERVER_SIDE_ENCRYPTION")) {
      boolean managed = task.flag("ENABLE_KMS");
      task.code()
          .line(
              "s3Storage.header(\"x-amz-server-side-encryption\", \"%s\");",
              managed ? "aws:kms" : "AES256");
      if (managed) {
        task.code()
            .line(
                "s3Storage.header(\"x-amz-server-side-encryption-aws-kms-key-id\", %s);",
                task.text("KMSID"));
      }
    }
  }

  private static String bucket(Task task, String setting, DataAccess.Direction direction) {
    task.note(
        direction, DataAccess.Kind.SERVICE, "s3://" + task.conversion().text().shown(setting));
    return task.text(setting);
  }
}
