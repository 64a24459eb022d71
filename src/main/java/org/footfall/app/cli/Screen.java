package org.footfall.app.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Where a command prints. */
@Command
final class Screen {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    PrintWriter out() {
        return command.commandLine().getOut();
    }

    PrintWriter err() {
        return command.commandLine().getErr();
    }

    void say(String line) {
        out().println(line);
    }

    void note(String notice) {
        say(asNote(notice));
    }

    static String asNote(String notice) {
        return "Note: " + notice;
    }

    /** Text that ends its own last line. */
    void print(String text) {
        out().print(text);
        out().flush();
    }

    void complain(String trouble) {
        err().println("footfall: " + trouble);
    }
}
