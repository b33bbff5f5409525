package dev.trochoid.water.gl.api;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes every public call in a seeded order and feeds the results to later calls. A call must either refuse clearly and
 * leave its object as it was, or answer and leave all finite.
 */
final class Monkey {
    private final Random random;
    private final Arguments arguments;
    private final Map<Executable, String> faults;
    private final Set<Executable> answered;

    /** The call under way, also for the report of a hang. */
    volatile Supplier<String> present = () -> "";

    Monkey(long seed, Map<Executable, String> faults, Set<Executable> answered) {
        random = new Random(seed);
        arguments = new Arguments(random);
        this.faults = faults;
        this.answered = answered;
    }

    void callEverything() throws ReflectiveOperationException {
        List<Executable> calls = new ArrayList<>(PublicApi.CALLS);
        Collections.shuffle(calls, random);
        for (Executable call : calls) {
            arguments.startCall();
            boolean needsReceiver = call instanceof Method && !Modifier.isStatic(call.getModifiers());
            Object receiver = needsReceiver ? arguments.next(call.getDeclaringClass()) : null;
            Object[] given = Stream.of(call.getGenericParameterTypes())
                    .map(arguments::next)
                    .toArray();
            boolean ready = (receiver != null || !needsReceiver)
                    && !Arrays.asList(given).contains(null);
            if (ready && !(isGenerator(call) && answered.contains(call))) {
                make(call, receiver, given);
            }
        }
    }

    /** Textures and shader sources are slow to make, and take no numbers. */
    private static boolean isGenerator(Executable call) {
        return call.getDeclaringClass().getSimpleName().matches("Patterns|RainTexture|WaterProgram");
    }

    private void make(Executable call, @Nullable Object receiver, Object[] given) throws ReflectiveOperationException {
        present = () -> call.getDeclaringClass().getSimpleName() + "." + call.getName() + " with "
                + Arrays.deepToString(given) + " on " + receiver;
        Readings before = Readings.of(given.length > 0 ? receiver : null);
        try {
            Object result = call instanceof Method method
                    ? method.invoke(receiver, given)
                    : ((Constructor<?>) call).newInstance(given);
            answered.add(call);
            if (result instanceof List<?> list) {
                list.forEach(arguments::keep);
            } else if (result != null && isOurs(result)) {
                arguments.keep(result);
                inspect(call, result);
            } else if (!arguments.wasAbsurd()
                    && !Readings.isAnswer(call.getDeclaringClass())
                    && !Readings.isSound(call, result)) {
                blame(call, "gave " + result);
            }
            if (receiver != null && receiver != result && given.length > 0) {
                inspect(call, receiver);
            }
            for (Object argument : given) {
                for (Object changed : argument instanceof Object[] batch ? batch : new Object[0]) {
                    inspect(call, changed);
                }
            }
        } catch (InvocationTargetException e) {
            Throwable thrown = e.getTargetException();
            if (!isClearRefusal(thrown)) {
                blame(
                        call,
                        thrown + " at "
                                + Stream.of(thrown.getStackTrace()).limit(2).toList());
            } else if (given.length > 0 && !before.equals(Readings.of(receiver))) {
                blame(call, "changed its object and then threw " + thrown);
            }
        }
    }

    private static boolean isOurs(Object result) {
        return result.getClass().getName().startsWith("dev.trochoid.");
    }

    private void inspect(Executable call, Object object) throws ReflectiveOperationException {
        List<String> unsound = Readings.of(object).unsound();
        if (!unsound.isEmpty()) {
            arguments.drop(object);
            boolean excused = Readings.isAnswer(object.getClass())
                    && (arguments.wasAbsurd()
                            || call.getDeclaringClass() == object.getClass()
                            || call.getName().equals("sound"));
            if (!excused) {
                blame(call, "left " + unsound);
            }
        }
    }

    private void blame(Executable call, String fault) {
        faults.putIfAbsent(call, present.get() + " " + fault);
    }

    private static boolean isClearRefusal(Throwable thrown) {
        // Compiled code throws a bad index without its message.
        boolean meant = thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException;
        return (meant && thrown.getMessage() != null) || thrown instanceof IndexOutOfBoundsException;
    }
}
