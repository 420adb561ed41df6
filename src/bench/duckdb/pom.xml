<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Fetches DuckDB, with its JDBC driver. -->
  <groupId>io.spindle</groupId>
  <artifactId>spindle-bench-duckdb</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <outputDirectory>${project.build.directory}/jars</outputDirectory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>1.5.6.0</version>
    </dependency>
  </dependencies>
</project>
