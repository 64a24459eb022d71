package org.footfall.app.cli;

import java.io.UncheckedIOException;
import org.footfall.io.InputException;
import org.footfall.run.Footfall;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program. Its exit status is 0 when done, 2 when the user's input is wrong, and 1 for anything else. */
@Command(
        name = "footfall",
        description =
                "Simulates pedestrians and laser scanners, tracks them, and finds who moves together and what holds their interest.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            RunCommand.class,
            TrackCommand.class,
            AnalyzeCommand.class,
            ScoreCommand.class,
            CalibrateCommand.class,
            EmulateCommand.class,
            DatasetCommand.class,
            ExperimentCommand.class,
            CompareCommand.class,
            OptimizeCommand.class,
            ValidateCommand.class,
            ImportCommand.class,
            CheckCommand.class,
            StudioCommand.class,
            InitCommand.class,
            AutoComplete.GenerateCompletion.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, arguments) -> misused(failure))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command))
                .setExecutionStrategy(Main::execute);
    }

    private static int execute(CommandLine.ParseResult parsed) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            parsed.commandSpec()
                    .commandLine()
                    .getErr()
                    .println(
                            "footfall: out of memory; give Java more, as in JAVA_OPTS=-Xmx8g ./footfall, or java -Xmx8g -jar footfall.jar");
            return ExitCode.SOFTWARE;
        }
    }

    private static int misused(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        if (command.getParent() == null && !(failure instanceof UnmatchedArgumentException)) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("footfall: " + Misuse.describe(failure));
        }
        return ExitCode.USAGE;
    }

    private static int failed(Exception failure, CommandLine command) {
        if (failure instanceof InputException || failure instanceof UncheckedIOException) {
            command.getErr().println("footfall: " + failure.getMessage());
            return failure instanceof InputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
        }
        command.getErr().println("footfall: this is a fault in footfall, and not in your input:");
        failure.printStackTrace(command.getErr());
        return ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"footfall " + Footfall.version()};
        }
    }
}
