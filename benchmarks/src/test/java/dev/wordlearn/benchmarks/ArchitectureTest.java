package dev.wordlearn.benchmarks;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.wordlearn.benchmarks";

    @Test
    void theHarnessStandsOnTheSuitesAndEachOfItsPackagesOnThoseBelow() {
        var layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("suites")
                .definedBy(ROOT, ROOT + ".jmh_generated");
        for (String name : new String[] {"host", "jmh", "gate", "report", "command"}) {
            layers = layers.layer(name).definedBy(ROOT + ".harness." + name);
        }
        layers.whereLayer("suites")
                .mayNotAccessAnyLayer()
                .whereLayer("host")
                .mayOnlyAccessLayers("suites")
                .whereLayer("jmh")
                .mayOnlyAccessLayers("suites", "host")
                .whereLayer("gate")
                .mayOnlyAccessLayers("suites", "host", "jmh")
                .whereLayer("command")
                .mayNotBeAccessedByAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages(ROOT));
    }
}
