package io.spindle.minicluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.io.SecureIOUtils;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/**
 * Kerberos for a mini cluster. Its directory gets {@code krb5.conf}, {@code alice.keytab}, the
 * ticket cache {@code gateway.tickets} of a user who may act for Alice, and {@code other-hdfs},
 * which holds the address of a second file system.
 */
final class Realm {
  private Realm() {}

  /** Starts a KDC, logs this JVM in, and adds to {@code conf} what the daemons need. */
  static void secure(Configuration conf, Path directory) throws Exception {
    // Once Kerberos is on, this class refuses to load without Hadoop's native library.
    Class.forName(SecureIOUtils.class.getName());
    MiniKdc kdc = new MiniKdc(MiniKdc.createConf(), Files.createDirectories(directory).toFile());
    kdc.start();
    Path realmFile = Files.copy(kdc.getKrb5conf().toPath(), directory.resolve("krb5.conf"));
    File keytab = directory.resolve("daemons.keytab").toFile();
    kdc.createPrincipal(keytab, "hadoop/localhost", "HTTP/localhost");
    kdc.createPrincipal(directory.resolve("alice.keytab").toFile(), "alice");
    File gateway = directory.resolve("gateway.keytab").toFile();
    kdc.createPrincipal(gateway, "gateway");
    KrbClient kinit = new KrbClient(directory.toFile());
    kinit.init();
    kinit.storeTicket(
        kinit.requestTgt("gateway@" + kdc.getRealm(), gateway),
        directory.resolve("gateway.tickets").toFile());

    String principal = "hadoop/localhost@" + kdc.getRealm();
    for (String daemon : List.of("dfs.namenode", "dfs.datanode")) {
      conf.set(daemon + ".kerberos.principal", principal);
      conf.set(daemon + ".keytab.file", keytab.toString());
    }
    for (String daemon : List.of("yarn.resourcemanager", "yarn.nodemanager")) {
      conf.set(daemon + ".principal", principal);
      conf.set(daemon + ".keytab", keytab.toString());
    }
    conf.set("dfs.web.authentication.kerberos.principal", "HTTP/localhost@" + kdc.getRealm());
    conf.setBoolean("dfs.block.access.token.enable", true);
    conf.setBoolean("ignore.secure.ports.for.testing", true);
    conf.set("hadoop.proxyuser.gateway.hosts", "*");
    conf.set("hadoop.proxyuser.gateway.users", "alice");
    conf.set(
        "hadoop.user.group.static.mapping.overrides", "alice=users;gateway=users;hadoop=hadoop");
    conf.set(
        "yarn.nodemanager.admin-env.JAVA_TOOL_OPTIONS", "-Djava.security.krb5.conf=" + realmFile);
    UserGroupInformation.setConfiguration(conf);
    UserGroupInformation.loginUserFromKeytab(principal, keytab.toString());

    Configuration second = new Configuration(conf);
    second.set(MiniDFSCluster.HDFS_MINIDFS_BASEDIR, directory.resolve("hdfs").toString());
    FileSystem other = new MiniDFSCluster.Builder(second).build().getFileSystem();
    makeHome(other);
    Files.writeString(directory.resolve("other-hdfs"), other.getUri().toString());
  }

  static void makeHome(FileSystem hdfs) throws IOException {
    var home = new org.apache.hadoop.fs.Path("/user/alice");
    hdfs.mkdirs(home);
    hdfs.setOwner(home, "alice", "users");
  }
}
