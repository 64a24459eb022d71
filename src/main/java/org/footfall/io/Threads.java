package org.footfall.io;

/** Background threads that never keep the program alive. */
public final class Threads {
    /** Something that blocks. */
    public interface Wait {
        void run() throws InterruptedException;
    }

    private Threads() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, "footfall " + name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** An interruption ends the wait, and stays set for the caller to see. */
    public static void await(Wait wait) {
        try {
            wait.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
