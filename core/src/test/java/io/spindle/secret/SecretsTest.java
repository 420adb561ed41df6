package io.spindle.secret;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://db/shop?user=a&password=<x1,y)z>&ssl=true",
        "jdbc:sqlserver://db;user=a;PWD=<x1 y>;encrypt=true",
        "jdbc:sqlserver://db;password={<x1;}}y>};a=b",
        "jdbc:db2://db:50000/shop:password=<x1>;",
        "jdbc:mysql://(host=db,password=<x1)/shop>",
        "jdbc:oracle:thin:scott/<x1>@//db:1521/shop",
        "mongodb://ann:<x1@y>@db:27017/shop",
        "s3a://AKIA:<x1/y+z>@bucket/path",
        "redis://:<123456>@cache",
        "wasbs://c@a.blob.core.windows.net/p?sv=1&sig=<x1%3D>",
        "DefaultEndpointsProtocol=https;AccountKey=<x1==>;EndpointSuffix=core",
        "OPTIONS (user 'a', password '<x1 ''y\\'z>', dbtable 't')",
        "OPTIONS ('passwd' = \"<x1>\", `apiKey` '<x1>', token '<x1>')",
        "OPTIONS (password\n  '<x1>')",
        "OPTIONS (password '<x1>",
        "SET fs.azure.account.key.a.dfs.core.windows.net = <x1>",
        "set my.token = <x1>",
        "{\"client_secret\": \"<x1>\", \"a\": 1}",
        "{dbPwd=<x1>, user=a}",
        "Map(password -> <x1>)",
        "-Djavax.net.ssl.keyStorePassword=<x1> -Da=b",
        "load --api-key <x1> --day 3",
        "Authorization: Bearer <x1>",
        "Password: <x1>",
        "SELECT AES_ENCRYPT(concat(a, ')'), <'x1,)'>, 'GCM'), f(a, b)",
        "try_aes_decrypt(aes_encrypt(a,<unhex('x1')>),<\"x1\">)",
        "aes_encrypt(it's, <x1>, GCM, DEFAULT, , )#3",
        "aes_decrypt(a, <'x1>",
        "CREATE USER a IDENTIFIED BY '<x1>'",
      })
  void whatIsBetweenAngleBracketsIsHidden(String marked) {
    String text = marked.replaceAll("<([^>]*)>", "$1");
    String hidden = marked.replaceAll("<[^>]*>", Secrets.HIDDEN);
    assertThat(Secrets.hide(text)).isEqualTo(hidden);
    assertThat(Secrets.hide(hidden)).isEqualTo(hidden);
    assertThat(Secrets.mask(text)).hasSameSizeAs(text).doesNotContain("x1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Unrecognized token 'abc'",
        "InvalidToken: token has expired",
        "Join a.token = b.token",
        "password authentication failed for user \"a\"",
        "Access denied (using password: YES)",
        "hdfs://nn:8020/user/ann@EXAMPLE.COM/t",
        "abfss://c@a.dfs.core.windows.net/p",
        "/etc/passwd: denied",
        "tokenizer=simple, primaryKey=id, bypass=true",
        "The column `password` does not exist.",
      })
  void ordinaryTextStays(String text) {
    assertThat(Secrets.hide(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pwd",
        "spark.db.passwd",
        "apiKey",
        "API_KEY",
        "DB_PASS",
        "fs.azure.account.key.a.blob.core.windows.net",
        "fs.azure.sas.c.a.blob.core.windows.net",
        "fs.s3a.secret.key",
        "fs.s3a.encryption.key",
        "pem_private_key",
        "gcp.credentials",
        "sfPassword"
      })
  void aNameTellsASecret(String key) {
    assertThat(Secrets.isSecret(key, "x")).isTrue();
  }

  @Test
  @Timeout(60)
  void anyTextIsScannedInLinearTimeAndWithoutRecursion() {
    List<String> parts =
        List.of(
            "password",
            "=",
            "'",
            "\"",
            " ",
            "://",
            ":",
            "@",
            "{",
            "}",
            "\\",
            "--",
            "a",
            ";",
            ")",
            "token",
            "\n");
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      StringBuilder unit = new StringBuilder();
      random.ints(1 + round % 5, 0, parts.size()).forEach(part -> unit.append(parts.get(part)));
      String text = "pwd='x1' pwd='" + unit.toString().repeat(100_000 / unit.length());
      assertThat(Secrets.hide(text)).as(unit.toString()).doesNotContain("x1");
    }
  }
}
