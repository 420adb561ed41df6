/**
 * The benchmark's programs, written as Spark's users write them and compiled against Spark. Start
 * at {@link com.example.bench.Run}.
 */
@NullMarked
package com.example.bench;

import org.jspecify.annotations.NullMarked;
