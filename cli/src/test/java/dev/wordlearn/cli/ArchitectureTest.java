package dev.wordlearn.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.wordlearn");

    @Test
    void dataFlowsOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("learner")
                .definedBy("dev.wordlearn.learner..")
                .layer("engines")
                .definedBy(
                        "dev.wordlearn.simulation..",
                        "dev.wordlearn.lab..",
                        "dev.wordlearn.embeddings..",
                        "dev.wordlearn.reference..")
                .layer("corpora")
                .definedBy("dev.wordlearn.corpora..")
                .layer("reports")
                .definedBy("dev.wordlearn.reports..")
                .layer("cli")
                .definedBy("dev.wordlearn.cli..")
                .whereLayer("learner")
                .mayNotAccessAnyLayer()
                .whereLayer("engines")
                .mayOnlyAccessLayers("learner")
                .whereLayer("corpora")
                .mayOnlyAccessLayers("learner")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void theLearnerNeedsOnlyFastutilAndAgrona() {
        classes()
                .that()
                .resideInAPackage("dev.wordlearn.learner")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "",
                        "java..",
                        "jdk.incubator.vector",
                        "dev.wordlearn",
                        "dev.wordlearn.internal",
                        "dev.wordlearn.learner",
                        "it.unimi.dsi.fastutil..",
                        "org.agrona.collections",
                        "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theReferenceSharesNoArithmetic() {
        noClasses()
                .that()
                .resideInAPackage("dev.wordlearn.reference")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev.wordlearn.learner.(Learner|.*Replay|Scores)")
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "align", call -> call.getName().equals("align")))
                .check(PRODUCT);
    }
}
