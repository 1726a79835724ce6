import { loadPack } from "../language";

export default loadPack("ru");
