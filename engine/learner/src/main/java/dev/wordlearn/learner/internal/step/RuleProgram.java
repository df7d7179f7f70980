package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.RowRule;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Term;
import dev.wordlearn.learner.internal.rows.Expression;
import dev.wordlearn.learner.internal.rows.Expression.Combination;
import dev.wordlearn.learner.internal.rows.Expression.Constant;
import dev.wordlearn.learner.internal.rows.Expression.Reduction;
import dev.wordlearn.learner.internal.rows.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A rule's equation as a list of operations on whole matrices of rows. Register 0 starts with the evidence. Immutable
 * and thread-safe.
 */
final class RuleProgram {
    private static final Map<List<AlignmentRule>, RuleProgram> PUBLISHED = new ConcurrentHashMap<>();

    enum Form {
        COMBINE,
        REDUCE,
        /** a / Σ b, which is how things compete. It costs one division for each line. */
        SHARE
    }

    /** A constant's or a register's number, with the shape of what it holds. */
    record Operand(boolean constant, int number, boolean byWord, boolean byTarget) {}

    record Instruction(Form form, Operation operation, boolean overWords, Operand to, Operand a, Operand b) {}

    /**
     * The constants of (p + numerator) / (Σ over words of p + denominator). A rule of this form that aligns features is
     * applied as the cells are read and written, with no matrix in between.
     */
    record Competition(Operand numerator, Operand denominator) {}

    final List<Constant> constants = new ArrayList<>();
    final Instruction[] instructions;
    final @Nullable Competition competition;
    final Operand result;
    int registers = 1;

    private final Map<Expression, Operand> places = new HashMap<>();
    private final Map<Expression, Integer> usesLeft = new HashMap<>();

    private RuleProgram(Expression alignment) {
        Expression root =
                alignment.isMatrix() ? alignment : Expression.of(alignment.plus(Expression.EVIDENCE.times(0)));
        List<Instruction> code = new ArrayList<>();
        places.put(Expression.EVIDENCE, new Operand(false, 0, true, true));
        countUses(root);
        result = emit(root, code);
        instructions = code.toArray(new Instruction[0]);
        competition = competitionIn(root);
    }

    /** Compiles the rules of some lanes. A rule that is no {@link RowRule} aligns the evidence in place by itself. */
    static RuleProgram of(List<AlignmentRule> rules) {
        return rules.get(0) instanceof Rule ? PUBLISHED.computeIfAbsent(rules, RuleProgram::compile) : compile(rules);
    }

    /** Lanes of several rules work out them all, and each keeps its own. */
    private static RuleProgram compile(List<AlignmentRule> rules) {
        Term all = null;
        for (AlignmentRule rule : rules) {
            Term one = rule instanceof RowRule rows ? rows.alignment(Expression.EVIDENCE) : Expression.EVIDENCE;
            one = rules.size() == 1
                    ? one
                    : one.times(new Constant(lane -> lane.rule().equals(rule) ? 1 : 0));
            all = all == null ? one : all.plus(one);
        }
        return new RuleProgram(Expression.of(Objects.requireNonNull(all)));
    }

    private void countUses(Expression node) {
        if (usesLeft.merge(node, 1, Integer::sum) == 1) {
            operands(node).forEach(this::countUses);
        }
    }

    private static List<Expression> operands(Expression node) {
        if (node instanceof Combination both) {
            Reduction sum = sharedSum(both);
            return List.of(both.left, sum == null ? both.right : sum.operand);
        }
        return node instanceof Reduction reduction ? List.of(reduction.operand, reduction.operand) : List.of();
    }

    private static @Nullable Reduction sharedSum(Combination node) {
        return node.operation == Operation.DIVIDE
                        && node.left.isMatrix()
                        && node.right instanceof Reduction sum
                        && sum.operation == Operation.ADD
                        && sum.operand.isMatrix()
                ? sum
                : null;
    }

    private Operand emit(Expression node, List<Instruction> code) {
        Operand place = places.get(node);
        if (place == null) {
            if (node instanceof Constant constant) {
                place = new Operand(true, constants.size(), false, false);
                constants.add(constant);
            } else {
                Instruction instruction = instruction(node, code);
                code.add(instruction);
                place = instruction.to();
            }
            places.put(node, place);
        }
        return place;
    }

    private Instruction instruction(Expression node, List<Instruction> code) {
        List<Expression> operands = operands(node);
        Operand a = emit(operands.get(0), code);
        Operand b = emit(operands.get(1), code);
        usesLeft.merge(operands.get(1), -1, Integer::sum);
        boolean spent = usesLeft.merge(operands.get(0), -1, Integer::sum) == 0;
        boolean inPlace = spent && node instanceof Combination && node.isMatrix() && a.byWord() && a.byTarget();
        Operand to = inPlace ? a : new Operand(false, registers++, node.byWord, node.byTarget);
        if (node instanceof Reduction reduction) {
            return new Instruction(Form.REDUCE, reduction.operation, reduction.overWords, to, a, b);
        }
        Combination both = (Combination) node;
        Reduction sum = sharedSum(both);
        return new Instruction(
                sum == null ? Form.COMBINE : Form.SHARE, both.operation, sum != null && sum.overWords, to, a, b);
    }

    private @Nullable Competition competitionIn(Expression root) {
        return root instanceof Combination ratio
                        && ratio.operation == Operation.DIVIDE
                        && ratio.left instanceof Combination above
                        && addsConstant(above)
                        && above.left.equals(Expression.EVIDENCE)
                        && ratio.right instanceof Combination below
                        && addsConstant(below)
                        && below.left instanceof Reduction sum
                        && sum.operation == Operation.ADD
                        && sum.overWords
                        && sum.operand.equals(Expression.EVIDENCE)
                ? new Competition(emit(above.right, List.of()), emit(below.right, List.of()))
                : null;
    }

    private static boolean addsConstant(Combination node) {
        return node.operation == Operation.ADD && node.right instanceof Constant;
    }
}
