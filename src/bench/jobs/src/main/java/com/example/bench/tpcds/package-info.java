/**
 * Tables and queries derived from TPC-DS, by the Transaction Processing Performance Council. Start
 * at {@link Tpcds}. The figures are not comparable with published TPC-DS results.
 */
@NullMarked
package com.example.bench.tpcds;

import org.jspecify.annotations.NullMarked;
