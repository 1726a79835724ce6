import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;

/** Runs Neo4j with Bolt alone. Arguments: settings file, port, folder, password, and the process to end with. */
public class Launcher {
    public static void main(String[] args) throws Exception {
        var watch = new Thread(() -> haltAfter(Long.parseLong(args[4])));
        watch.setDaemon(true);
        watch.start();

        var server = new DatabaseManagementServiceBuilder(Path.of(args[2]).toAbsolutePath())
                .loadPropertiesFromFile(Path.of(args[0]))
                .setConfig(BoltConnector.listen_address, new SocketAddress("127.0.0.1", Integer.parseInt(args[1])))
                .build();
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        server.database("system").executeTransactionally(
                "CREATE OR REPLACE USER neo4j SET PASSWORD $password CHANGE NOT REQUIRED", Map.of("password", args[3]));
        // Cypher takes seconds to load, which would make the first client think the server hung.
        server.database("neo4j").executeTransactionally(
                "UNWIND [''] AS id MATCH (a:WorkflowStep {id: id})-[r]-(b) RETURN DISTINCT labels(a), properties(r), b.id");
        System.out.println("Neo4j is ready at bolt://127.0.0.1:" + args[1]);
        watch.join();
    }

    private static void haltAfter(long parent) {
        while (ProcessHandle.current().parent().filter(p -> p.pid() == parent).isPresent()) {
            LockSupport.parkNanos(200_000_000);
        }
        Runtime.getRuntime().halt(0); // what was committed is in the transaction log
    }
}
