package dev.etl2hop.talend.component.remote;

import dev.etl2hop.talend.component.Registry;

/** The components that work on FTP, SFTP, SSH, LDAP and S3 servers. */
public final class RemoteComponents {
  private RemoteComponents() {}

  public static void register(Registry registry) {
    String ftp = "Java class on Hop's FTP and SSH libraries";
    registry.add("tFTPConnection", ftp, FtpSession::open);
    registry.add("tFTPClose", ftp, FtpSession::close);
    registry.add("tFTPGet", ftp, FtpTasks::get);
    registry.add("tFTPPut", ftp, FtpTasks::put);
    registry.add("tFTPDelete", ftp, FtpTasks::delete);
    registry.add("tFTPRename", ftp, FtpTasks::rename);
    registry.add("tFTPFileExist", ftp, FtpTasks::exists);
    registry.addLoop("tFTPFileList", ftp, FtpTasks::list);
    registry.add("tFTPFileProperties", ftp, FtpTasks::properties);
    registry.add("tFTPTruncate", ftp, FtpTasks::truncate);
    String ssh = "Java class on Hop's SSH library";
    registry.add("tSSH", ssh, SshTask::convert);
    registry.add("tSCPConnection", ssh, ScpTasks::open);
    registry.add("tSCPClose", ssh, ScpTasks::close);
    registry.add("tSCPGet", ssh, ScpTasks::get);
    registry.add("tSCPPut", ssh, ScpTasks::put);
    registry.add("tSCPTruncate", ssh, ScpTasks::truncate);
    registry.add("tSCPDelete", ssh, ScpTasks::delete);
    registry.add("tSCPRename", ssh, ScpTasks::rename);
    registry.add("tSCPFileExists", ssh, ScpTasks::exists);
    registry.addLoop("tSCPFileList", ssh, ScpTasks::list);

    registry.add("tSocketInput", "Java class", Sockets::read);
    registry.add("tSocketOutput", "Java class", Sockets::write);
    registry.addLoop("tWaitForSocket", "Java class", Sockets::waitFor);
    registry.addLoop("tPOP", "Java class on Hop's Jakarta Mail", FetchMail::convert);

    String ldap = "Java class on the JDK's LDAP client";
    registry.add("tLDAPConnection", ldap, LdapTasks::open);
    registry.add("tLDAPClose", ldap, LdapTasks::close);
    registry.add("tLDAPInput", ldap, LdapTasks::read);
    registry.add("tLDAPOutput", ldap, LdapTasks::write);
    String s3 = "Java class on S3's REST interface";
    registry.add("tS3Connection", s3, S3Tasks::open);
    registry.add("tS3Close", s3, S3Tasks::close);
    registry.add("tS3Put", s3, S3Tasks::put);
    registry.add("tS3Get", s3, S3Tasks::get);
    registry.add("tS3Delete", s3, S3Tasks::delete);
    registry.add("tS3Copy", s3, S3Tasks::copy);
    registry.addLoop("tS3List", s3, S3Tasks::list);
    registry.add("tS3BucketCreate", s3, S3Tasks::createBucket);
    registry.add("tS3BucketDelete", s3, S3Tasks::deleteBucket);
    registry.add("tS3BucketExist", s3, S3Tasks::bucketExists);
    registry.addLoop("tS3BucketList", s3, S3Tasks::listBuckets);
  }
}
