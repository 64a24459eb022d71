package org.footfall.study.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.footfall.app.cli.Terminal.checksums;
import static org.footfall.app.cli.Terminal.footfall;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.footfall.Prerequisites;
import org.footfall.app.cli.Terminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A Spark standalone master and two workers, each a process of its own on loopback. */
class ClusterIT {
    @TempDir
    Path folder;

    private final List<Process> processes = new ArrayList<>();

    private Process start(String name, String program, Object... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Terminal.words(Prerequisites.program(program), arguments))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_HOSTNAME",
                        "127.0.0.1",
                        "SPARK_LOCAL_DIRS",
                        folder.toString()));
        processes.add(builder.start());
        return processes.get(processes.size() - 1);
    }

    private String log(String name) {
        try {
            return Files.readString(folder.resolve(name + ".log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    /** A folder of classes with a zstd that writes other bytes, as the one of some Spark does. */
    private Path otherZstd() throws IOException {
        Path classes = folder.resolve("other-zstd");
        Path source = Files.writeString(folder.resolve("Zstd.java"), """
            package com.github.luben.zstd;
            public class Zstd {
                public static byte[] compress(byte[] plain, int level) { return plain; }
            }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "--release",
                                "17",
                                "-d",
                                classes.toString(),
                                source.toString()))
                .isZero();
        return classes;
    }

    @AfterEach
    void stop() throws InterruptedException {
        processes.forEach(ClusterIT::kill);
        for (Process process : processes) {
            process.waitFor();
        }
    }

    @Test
    @Timeout(300)
    void aClusterThatLosesAWorkerGivesTheBytesOfALaptop() throws Exception {
        start(
                "master",
                "spark-class",
                "org.apache.spark.deploy.master.Master",
                "--host",
                "127.0.0.1",
                "--port",
                0,
                "--webui-port",
                0,
                "--properties-file",
                Files.writeString(folder.resolve("spark.conf"), "spark.master.rest.enabled false"));
        Terminal.waitUntil(() -> log("master").contains("Starting Spark master at"));
        String master = StringUtils.substringBetween(log("master"), "Starting Spark master at ", "\n");
        List<Process> workers = new ArrayList<>();
        for (String name : List.of("one", "two")) {
            workers.add(start(
                    name,
                    "spark-class",
                    "org.apache.spark.deploy.worker.Worker",
                    "--host",
                    "127.0.0.1",
                    "--webui-port",
                    0,
                    "--cores",
                    1,
                    "--work-dir",
                    folder.resolve(name),
                    master));
        }
        Terminal.waitUntil(() -> StringUtils.countMatches(log("master"), "Registering worker") == 2);
        Path zstd = otherZstd();
        // It stands among Spark's own classes: the driver's, which a local master's tasks share, and the workers'.
        Object[] program = {"--driver-class-path", zstd, "--conf", "spark.ui.enabled=false", "target/footfall.jar"};
        Object[] submit = {"--master", master, "--conf", "spark.executor.extraClassPath=" + zstd, program};

        Object[] dataset = {
            "dataset",
            "scenarios/entrance-hall.yaml",
            "--runs",
            10,
            "--duration",
            40,
            "--vary",
            "capacity=5..20",
            "--export",
            "mot",
            "--out"
        };
        Process driver = start("driver", "spark-submit", submit, dataset, folder.resolve("spark"));
        Terminal.waitUntil(() -> !driver.isAlive()
                || (log("driver").contains("executor 0, partition")
                        && log("driver").contains("executor 1, partition")
                        && Files.exists(folder.resolve("spark/train"))));
        kill(workers.get(0));
        assertThat(driver.waitFor()).as(log("driver")).isZero();
        assertThat(log("driver")).contains("Lost executor");
        Prerequisites.output(
                Terminal.words(Terminal.JAVA, "-jar", "target/footfall.jar", dataset, folder.resolve("local"))
                        .toArray());
        assertThat(checksums(folder.resolve("spark"))).isEqualTo(checksums(folder.resolve("local")));

        Object[] rebuild = {"dataset", folder.resolve("local/manifest.json"), "--out", folder.resolve("rebuilt")};
        assertThat(start("rebuild", "spark-submit", "--master", "local[2]", program, rebuild)
                        .waitFor())
                .as(log("rebuild"))
                .isZero();
        assertThat(log("rebuild")).contains("Every checksum equals");

        Object[] sweep = {
            "experiment", "examples/classifier/sweep.yaml", "--set", "seeds=1", "--set", "set=duration=15", "--out"
        };
        assertThat(start("sweep", "spark-submit", submit, sweep, folder.resolve("swept"))
                        .waitFor())
                .as(log("sweep"))
                .isZero();
        footfall(sweep, folder.resolve("swept-here")).succeeded();
        assertThat(folder.resolve("swept/results.csv"))
                .hasSameBinaryContentAs(folder.resolve("swept-here/results.csv"));
    }
}
