package dev.wordlearn.embeddings.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** EJML's eigenvalues of a small symmetric matrix, largest first, with their vectors if those were asked for. Never changed once made. */
public record SymmetricEigen(double[] values, double[][] vectors) {
    /** May overwrite the matrix. */
    public static SymmetricEigen of(DMatrixRMaj matrix, boolean withVectors) {
        int size = matrix.numRows;
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(size, withVectors, true);
        if (!eigen.decompose(matrix)) {
            throw new IllegalStateException("the eigenvalues of a " + size + "-row matrix did not converge");
        }
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
                .mapToInt(Integer::intValue)
                .toArray();
        return new SymmetricEigen(
                Arrays.stream(order)
                        .mapToDouble(i -> eigen.getEigenvalue(i).real)
                        .toArray(),
                Arrays.stream(order, 0, withVectors ? size : 0)
                        .mapToObj(i -> Objects.requireNonNull(eigen.getEigenVector(i)).data)
                        .toArray(double[][]::new));
    }

    /** Returns the square roots of the values; those that rounding took below zero give 0. */
    public double[] roots() {
        return Arrays.stream(values).map(value -> Math.sqrt(Math.max(0, value))).toArray();
    }
}
