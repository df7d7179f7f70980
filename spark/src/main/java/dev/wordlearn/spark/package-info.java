/** Sweeps on Apache Spark. The interface is the command line of {@link dev.wordlearn.spark.SparkSweep}. */
@NullMarked
package dev.wordlearn.spark;

import org.jspecify.annotations.NullMarked;
