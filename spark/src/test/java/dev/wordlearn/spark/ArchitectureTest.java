package dev.wordlearn.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    @Test
    void theJobSharesTheSweepsOptionsAndFilesButNoCommandAndNoMachinery() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.wordlearn.cli",
                        "dev.wordlearn.learner.internal..",
                        "dev.wordlearn.corpora.internal..",
                        "dev.wordlearn.reports.internal..")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("dev.wordlearn.spark"));
    }
}
