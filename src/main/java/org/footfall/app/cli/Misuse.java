package org.footfall.app.cli;

import java.nio.file.InvalidPathException;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, in a user's words. */
final class Misuse {
    private Misuse() {}

    static String describe(ParameterException failure) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        return cause(failure, command) + " See '" + command.qualifiedName() + " --help'";
    }

    private static String cause(ParameterException failure, CommandSpec command) {
        String word = failure instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getUnmatched().isEmpty()
                ? unmatched.getUnmatched().get(0)
                : "";
        String cause;
        if (word.startsWith("-")) {
            cause = Text.unknown(
                    "option",
                    StringUtils.substringBefore(word, '='),
                    command.options().stream().map(OptionSpec::longestName).toList());
        } else if (!word.isEmpty() && !command.subcommands().isEmpty()) {
            cause = Text.unknown("command", word, command.subcommands().keySet());
        } else if (String.valueOf(failure.getMessage()).contains(InvalidPathException.class.getName())) {
            cause = Text.quoted(String.valueOf(failure.getValue()))
                    + " is no file name on this system; letters beyond ASCII need a locale such as LC_ALL=C.UTF-8";
        } else {
            cause = String.valueOf(failure.getMessage())
                    .replaceFirst("is not (a long|an int)$", "is not a whole number")
                    .replaceFirst("is not a double$", "is not a number such as 1.5");
        }
        return cause.endsWith("?") ? cause : cause + ".";
    }
}
