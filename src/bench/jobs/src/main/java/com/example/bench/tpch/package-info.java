/**
 * Tables and queries derived from TPC-H, by the Transaction Processing Performance Council. Start
 * at {@link Tpch}. The figures are not comparable with published TPC-H results.
 */
@NullMarked
package com.example.bench.tpch;

import org.jspecify.annotations.NullMarked;
