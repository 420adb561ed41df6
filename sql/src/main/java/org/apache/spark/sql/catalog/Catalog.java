package org.apache.spark.sql.catalog;

import io.spindle.sql.function.Functions;
import io.spindle.sql.parse.SqlText;
import io.spindle.sql.session.Session;
import io.spindle.sql.session.Views;
import java.util.List;
import java.util.Locale;
import org.apache.spark.storage.StorageLevel;

/** A session's temporary views and functions, and what it has cached. */
public class Catalog {
  private final Session session;

  public Catalog(Session session) {
    this.session = session;
  }

  public String currentCatalog() {
    return "spark_catalog";
  }

  public String currentDatabase() {
    return "default";
  }

  public boolean tableExists(String name) {
    return session.views().exists(SqlText.path(name));
  }

  public boolean tableExists(String database, String name) {
    return session.views().exists(List.of(database, name));
  }

  public boolean functionExists(String name) {
    return session.views().function(name.toLowerCase(Locale.ROOT)) != null
        || Functions.kindOf(name) != null;
  }

  public boolean dropTempView(String name) {
    return session.views().drop(List.of(name));
  }

  public boolean dropGlobalTempView(String name) {
    return session.views().drop(Views.pathOf(List.of(name), true));
  }

  public boolean isCached(String name) {
    return !session.engine().storageLevel(session.table(name).plan()).equals(StorageLevel.NONE());
  }

  public void cacheTable(String name) {
    cacheTable(name, StorageLevel.MEMORY_AND_DISK());
  }

  public void cacheTable(String name, StorageLevel level) {
    session.engine().cache(session.table(name).plan(), level, session.settings());
  }

  public void uncacheTable(String name) {
    session.engine().uncache(session.table(name).plan(), false);
  }

  public void clearCache() {
    session.engine().clearCache();
  }
}
