# First: javac -cp target/footfall.jar examples/classifier/ClosePairs.java
format: 1
classifier: {java: ClosePairs, jar: .}
