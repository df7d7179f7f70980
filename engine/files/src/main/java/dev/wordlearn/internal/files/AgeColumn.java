package dev.wordlearn.internal.files;

import dev.wordlearn.InputException;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the ages of one column: numbers, or years;months.days. What a number means can depend on the others, so call
 * {@link #finish} after the last. Refusals name no place. Not thread-safe.
 */
public final class AgeColumn {
    public static final double DAYS_PER_MONTH = 365.25 / 12;

    /** Eighteen years. A larger number with no unit is far likelier to count days. */
    private static final int MOST_MONTHS = 216;

    private static final Pattern CHAT = Pattern.compile("(\\d{1,2});(?:(0?\\d|1[0-2])(?:[.;](\\d{1,2})?)?)?");
    private static final Pattern YEARS_DOT_MONTHS = Pattern.compile("(?:0?\\d|1[0-7])(?:[.,](0?\\d|1[01]))?");
    private static final Pattern UNKNOWN = Pattern.compile("(?i)unknown|[-_?.]");

    private enum Unit {
        GIVEN,
        PRESUMED_MONTHS,
        ANY
    }

    private final Unit unit;
    private final double unitsPerMonth;
    private boolean couldBeYearsDotMonths = true;
    private String tenOrEleven = "";
    private String oneDigit = "";
    private String inYearsAndMonths = "";
    private double largestNumber = Double.NaN;

    private AgeColumn(Unit unit, double unitsPerMonth) {
        this.unit = unit;
        this.unitsPerMonth = unitsPerMonth;
    }

    /** For numbers whose unit the user has given. */
    public static AgeColumn inUnits(double unitsPerMonth) {
        return new AgeColumn(Unit.GIVEN, unitsPerMonth);
    }

    /** For numbers that are months, unless they look like something else. */
    public static AgeColumn presumingMonths() {
        return new AgeColumn(Unit.PRESUMED_MONTHS, 1);
    }

    /** For ages of which only the order counts. Numbers come back as they are, and years;months.days as months. */
    public static AgeColumn inAnyUnit() {
        return new AgeColumn(Unit.ANY, 1);
    }

    /** Returns years;months.days, of which the last two may be left off, as months. Anything else is NaN. */
    public static double ofChat(String text) {
        Matcher age = CHAT.matcher(text);
        return age.matches() ? 12 * part(age, 1) + part(age, 2) + part(age, 3) / DAYS_PER_MONTH : Double.NaN;
    }

    /** Tells whether {@link #read} takes a cell for an age or for a missing one. */
    public static boolean isReadable(String cell) {
        String text = narrow(cell);
        return isMissing(text)
                || (Cell.isNumber(text) && "-\u2212".indexOf(text.charAt(0)) < 0)
                || CHAT.matcher(text).matches();
    }

    /** Returns an age in months, or NaN if it is missing. */
    public double read(String cell) {
        String text = narrow(cell);
        if (!isReadable(text)) {
            throw Cell.refusal(cell, "is not an age; write a number of at least 0, or years;months.days as in 2;03.15");
        }
        if (isMissing(text)) {
            return Double.NaN;
        }
        if (text.indexOf(';') >= 0) {
            inYearsAndMonths = text;
            return ofChat(text);
        }
        // No age has tens of thousands, so 18,125 has a decimal comma.
        double number = Cell.number(text.indexOf(',') > 1 ? text.replace(',', '.') : text);
        if (unit == Unit.PRESUMED_MONTHS && number > MOST_MONTHS) {
            throw Cell.refusal(
                    cell,
                    "as an age in months is over 18 years, and may count days, as childes-db does;"
                            + " say which with --age-unit days or --age-unit months");
        }
        largestNumber = largestNumber > number ? largestNumber : number;
        noteFraction(text);
        return number / unitsPerMonth;
    }

    /** Tells whether numbers were taken for months, which a later cell could show to be wrong. */
    public boolean hasPresumed() {
        return unit == Unit.PRESUMED_MONTHS && !Double.isNaN(largestNumber);
    }

    /** Refuses a column that, taken as a whole, can be read in two ways. */
    public void finish() {
        boolean inDoubt = !oneDigit.isEmpty() || (unit == Unit.PRESUMED_MONTHS && tenOrEleven.endsWith("0"));
        if (unit != Unit.GIVEN && couldBeYearsDotMonths && !tenOrEleven.isEmpty() && inDoubt) {
            throw new InputException("ages such as " + (oneDigit.isEmpty() ? "" : oneDigit + " and ") + tenOrEleven
                    + " could be years and months, or decimals; write years and months as in 2;10"
                    + (unit == Unit.ANY ? ", and decimals to two places" : ", or give decimals their --age-unit"));
        }
        boolean unlikeMonths = largestNumber < 8 || largestNumber > MOST_MONTHS;
        if (unit == Unit.ANY && !inYearsAndMonths.isEmpty() && unlikeMonths) {
            throw new InputException("some ages are years and months, such as " + inYearsAndMonths
                    + ", and others are numbers that do not look like months; write them all one way");
        }
    }

    private void noteFraction(String number) {
        Matcher parts = YEARS_DOT_MONTHS.matcher(number);
        couldBeYearsDotMonths = couldBeYearsDotMonths && parts.matches();
        String fraction = couldBeYearsDotMonths ? parts.group(1) : null;
        if (fraction == null || fraction.startsWith("0")) {
            return;
        }
        if (fraction.length() == 1) {
            oneDigit = number;
        } else if (!tenOrEleven.endsWith("0")) {
            tenOrEleven = number;
        }
    }

    private static boolean isMissing(String text) {
        return Cell.isMissingNumber(text) || UNKNOWN.matcher(text).matches();
    }

    /** Keyboards for Chinese and Japanese type wide digits. */
    private static String narrow(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC);
    }

    private static int part(Matcher age, int group) {
        String digits = age.group(group);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
