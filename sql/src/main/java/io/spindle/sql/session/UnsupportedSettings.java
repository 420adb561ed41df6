package io.spindle.sql.session;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.support.Lists;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Spark's settings that would change an answer and that Spindle cannot obey. Each is refused unless
 * its value asks for what Spindle does anyway.
 */
final class UnsupportedSettings {
  private static final String PREFIX = "spark.sql.";

  /** On each line a key without its prefix, and the values that are accepted. */
  private static final Map<String, List<String>> ACCEPTED =
      byKey(
          """
          ansi.doubleQuotedIdentifiers false
          ansi.relationPrecedence false
          binaryOutputStyle HEX_DISCRETE
          charAsVarchar false
          chunkBase64String.enabled true
          defaultCatalog spark_catalog
          files.archive.reader.enabled false
          files.ignoredPathSegmentRegex ^[._]
          function.concatBinaryAsString false
          function.eltOutputAsString false
          icu.caseMappings.enabled true
          json.enableExactStringParsing true
          json.enablePartialResults true
          legacy.castComplexTypesToString.enabled false
          legacy.consecutiveStringLiterals.enabled false
          legacy.createEmptyCollectionUsingStringType false
          legacy.csv.enableDateTimeParsingFallback false
          legacy.ctePrecedencePolicy CORRECTED EXCEPTION
          legacy.dataset.nameNonStructGroupingKeyAsValue false
          legacy.db2.booleanMapping.enabled false
          legacy.db2.numericMapping.enabled false
          legacy.decimal.retainFractionDigitsOnTruncate false
          legacy.disableMapKeyNormalization false
          legacy.duplicateBetweenInput false
          legacy.earlyEvalCurrentTime false
          legacy.exponentLiteralAsDecimal.enabled false
          legacy.extraOptionsBehavior.enabled false
          legacy.followThreeValuedLogicInArrayExists true
          legacy.fromDayTimeString.enabled false
          legacy.groupingIdWithAppendedUserGroupBy false
          legacy.histogramNumericPropagateInputType true
          legacy.inSubqueryNullability false
          legacy.integerGroupingId false
          legacy.interval.enabled false
          legacy.json.allowEmptyString.enabled false
          legacy.json.enableDateTimeParsingFallback false
          legacy.keepCommandOutputSchema false
          legacy.keepPartitionSpecAsStringLiteral false
          legacy.literal.pickMinimumPrecision true
          legacy.lpadRpadAlwaysReturnString false
          legacy.mssqlserver.datetimeoffsetMapping.enabled false
          legacy.mssqlserver.numericMapping.enabled false
          legacy.mysql.bitArrayMapping.enabled false
          legacy.mysql.timestampNTZMapping.enabled false
          legacy.negativeIndexInArrayInsert false
          legacy.noCharPaddingInPredicate false
          legacy.nullInEmptyListBehavior false
          legacy.nullValueWrittenAsQuotedEmptyStringCsv false
          legacy.oracle.timestampMapping.enabled false
          legacy.parquet.returnNullStructIfAllFieldsMissing false
          legacy.parseNullPartitionSpecAsStringLiteral false
          legacy.parser.havingWithoutGroupByAsWhere false
          legacy.pathOptionBehavior.enabled false
          legacy.percentileDiscCalculation false
          legacy.postgres.datetimeMapping.enabled false
          legacy.scalarSubqueryCountBugBehavior false
          legacy.setopsPrecedence.enabled false
          legacy.statisticalAggregate false
          legacy.storeAnalyzedPlanForView false
          legacy.truncateForEmptyRegexSplit false
          legacy.typeCoercion.datetimeToString.enabled false
          legacy.useCurrentConfigsForView false
          legacy.v1IdentifierNoCatalog false
          parquet.int96AsTimestamp true
          parser.escapedStringLiterals false
          parser.quotedRegexColumnNames false
          preserveCharVarcharTypeInfo false
          retainGroupColumns true
          selfJoinAutoResolveAmbiguity true
          stableDerivedColumnAlias.enabled false
          timestampNanosTypes.enabled false
          timestampType TIMESTAMP_LTZ
          """);

  /** These only add statements and formats, each of which is refused where it is used. */
  private static final Set<String> HARMLESS_EXTENSIONS =
      Set.of(
          "io.delta.sql.DeltaSparkSessionExtension",
          "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
          "org.apache.spark.sql.hudi.HoodieSparkSessionExtension");

  private UnsupportedSettings() {}

  private static Map<String, List<String>> byKey(String table) {
    Map<String, List<String>> accepted = new HashMap<>();
    for (String line : table.lines().toList()) {
      List<String> words = List.of(line.split(" "));
      accepted.put(PREFIX + words.get(0), words.subList(1, words.size()));
    }
    return Map.copyOf(accepted);
  }

  static void check(String key, String value) {
    List<String> accepted = ACCEPTED.get(key);
    if (accepted != null && !Lists.any(accepted, value.strip()::equalsIgnoreCase)) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "Spindle does not support %s=%s, which would change answers. Remove it, or set it to %s."
              .formatted(key, value, accepted.get(0)));
    } else if (key.equals(PREFIX + "extensions")
        && !Arrays.stream(value.split(","))
            .map(String::strip)
            .allMatch(name -> name.isEmpty() || HARMLESS_EXTENSIONS.contains(name))) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          "Spindle cannot run %s=%s, whose rules could change answers or hide data. Set it to nothing."
              .formatted(key, value));
    }
  }
}
